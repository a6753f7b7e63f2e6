import type { ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import { doorState } from "../map/map-exit.tsx";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";
import { labelOf } from "../words/verbs.ts";
import { ListPane } from "./pane.tsx";
import { pileRows, ThingRow, type Verb } from "./thing-row.tsx";

/** In the order shown. */
const VERBS: Readonly<Record<ThingView["category"], readonly Verb[]>> = {
  player: [],
  npc: ["talk", "kill"],
  item: ["get"],
  fixture: [],
};

const DOOR_VERBS = { locked: "unlock", closed: "open", open: "close" } as const;

export function HerePane({ client }: { client: Client }): JSX.Element {
  const { contents = [], exits = [], more, unseen } = client.scene.room.value ?? {};
  const things = Object.entries(VERBS).flatMap(([category, verbs]) => {
    const ofCategory = contents.filter((thing) => thing.category === category);
    return pileRows(client, ofCategory, category, () => verbs);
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
        verbs={[DOOR_VERBS[doorState(door)]]}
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
