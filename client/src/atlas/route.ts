import type { ExitView, SeenRoom } from "hearthwild/protocol";
import type { Link, RoomGraph } from "./room-graph.ts";

/** Whether a way can be taken: surely, only if there is no other, or not at all. */
export type Passage = "clear" | "doubtful" | "barred";

export function passageOf({ exit }: Pick<Link, "exit">): Passage {
  return exit.door?.locked ? "doubtful" : "clear";
}

/** The shortest known way, which goes through a locked door only if no other does. */
export function findRoute(
  graph: RoomGraph,
  from: SeenRoom,
  to: SeenRoom,
  judge: (link: Link) => Passage = passageOf,
): ExitView[] | undefined {
  return (
    search(graph, from, to, (link) => judge(link) === "clear") ??
    search(graph, from, to, (link) => judge(link) !== "barred")
  );
}

function search(
  graph: RoomGraph,
  from: SeenRoom,
  to: SeenRoom,
  passable: (link: Link) => boolean,
): ExitView[] | undefined {
  const cameBy = new Map<SeenRoom, Link | undefined>([[from, undefined]]);
  for (const room of cameBy.keys()) {
    if (room === to) break;
    for (const link of graph.linksFrom(room)) {
      if (!cameBy.has(link.to) && passable(link)) cameBy.set(link.to, link);
    }
  }
  if (!cameBy.has(to)) return undefined;
  const route: ExitView[] = [];
  for (let link = cameBy.get(to); link; link = cameBy.get(link.from)) route.push(link.exit);
  return route.reverse();
}
