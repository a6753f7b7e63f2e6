import type { DoorView, ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import { doorState } from "../map/map-exit.tsx";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";
import { labelOf, shownVerb } from "../words/verbs.ts";
import { ListPane } from "./pane.tsx";
import { pileRows, ThingRow } from "./thing-row.tsx";

/** In the order shown. */
const CATEGORIES: readonly ThingView["category"][] = ["player", "npc", "item", "fixture"];

const DOOR_VERBS = { locked: "unlock", closed: "open", open: "close" } as const;

export function HerePane({ client }: { client: Client }): JSX.Element {
  const { contents = [], exits = [], more, unseen } = client.scene.room.value ?? {};
  const things = CATEGORIES.flatMap((category) => {
    const ofCategory = contents.filter((thing) => thing.category === category);
    return pileRows(client, ofCategory, category);
  });
  const doors = exits.flatMap(({ door, direction, label }) =>
    door ? (
      <ThingRow
        key={direction}
        client={client}
        name={door.name}
        target={direction}
        category="exit"
        note={labelOf({ direction, label })}
        verbs={verbsForDoor(door, client.scene.verbs.value)}
      />
    ) : (
      []
    ),
  );
  const rows = [...things, ...doors];
  return (
    <ListPane
      name="here"
      empty={say(unseen ? "here.unseen" : "here.empty")}
      rows={rows}
      more={more}
    />
  );
}

function verbsForDoor(door: DoorView, known: readonly string[]): string[] {
  const verb = DOOR_VERBS[doorState(door)];
  return !door.keyless && (known.includes(verb) || known.includes(shownVerb(verb))) ? [verb] : [];
}
