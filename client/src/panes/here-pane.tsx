import type { ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import { doorState } from "../map/map-exit.tsx";
import type { Client } from "../state/client.ts";
import { ListPane } from "./pane.tsx";
import { pileRows, ThingRow } from "./thing-row.tsx";

/** In the order shown. A verb is offered only where the game has it. */
const VERBS: Readonly<Record<ThingView["category"], readonly string[]>> = {
  player: [],
  npc: ["talk", "kill"],
  item: ["get"],
  fixture: [],
};

const DOOR_VERBS = { locked: "unlock", closed: "open", open: "close" };

export function HerePane({ client }: { client: Client }): JSX.Element {
  const { contents = [], exits = [], more } = client.scene.room.value ?? {};
  const known = client.scene.verbs.value;
  const things = Object.entries(VERBS).flatMap(([category, verbs]) => {
    const ofCategory = contents.filter((thing) => thing.category === category);
    return pileRows(client, ofCategory, category, () =>
      verbs.filter((verb) => known.includes(verb)),
    );
  });
  const doors = exits.flatMap(({ door, direction }) =>
    door ? (
      <ThingRow
        key={direction}
        client={client}
        name={door.name}
        target={direction}
        category="exit"
        note={direction}
        verbs={[DOOR_VERBS[doorState(door)]]}
      />
    ) : (
      []
    ),
  );
  const rows = [...things, ...doors];
  return <ListPane title="Here" empty="Only you." rows={rows} more={more} />;
}
