import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";
import { ListPane } from "./pane.tsx";
import { pileRows, ThingRow } from "./thing-row.tsx";

export function InventoryPane({ client }: { client: Client }): JSX.Element {
  const { items, more } = client.scene.inventory.value;
  const held = items.filter(({ worn }) => !worn);
  const rows = pileRows(client, held, "item");
  return <ListPane name="inventory" empty={say("inventory.empty")} rows={rows} more={more} />;
}

export function EquipmentPane({ client }: { client: Client }): JSX.Element {
  const rows = client.scene.inventory.value.items
    .filter(({ worn }) => worn)
    .map(({ id, name, slot, verbs }) => (
      <ThingRow
        key={id}
        client={client}
        name={name}
        target={`#${id}`}
        category="item"
        note={slot}
        verbs={verbs}
      />
    ));
  return <ListPane name="equipment" empty={say("equipment.empty")} rows={rows} />;
}
