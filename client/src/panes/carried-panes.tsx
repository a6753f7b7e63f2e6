import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { ListPane } from "./pane.tsx";
import { piles, ThingRow } from "./thing-row.tsx";

export function InventoryPane({ client }: { client: Client }): JSX.Element {
  const rows = piles(client.scene.carried.value.filter(({ worn }) => !worn)).map(
    ({ first, count }) => (
      <ThingRow
        key={first.name}
        client={client}
        name={first.name}
        target={`#${first.id}`}
        category="item"
        note={count > 1 ? `×${count}` : undefined}
        verbs={first.slot ? ["wear", "drop"] : ["drop"]}
      />
    ),
  );
  return (
    <ListPane
      title="Inventory"
      empty="Your hands are empty."
      rows={rows}
      more={client.scene.moreCarried.value}
    />
  );
}

export function EquipmentPane({ client }: { client: Client }): JSX.Element {
  const rows = client.scene.carried.value
    .filter(({ worn }) => worn)
    .map(({ id, name, slot }) => (
      <ThingRow
        key={id}
        client={client}
        name={name}
        target={`#${id}`}
        category="item"
        note={slot}
        verbs={["remove"]}
      />
    ));
  return <ListPane title="Equipment" empty="Nothing worn." rows={rows} />;
}
