import type { ExitView, SeenRoom } from "hearthwild/protocol";
import type { QueuedCommand } from "../commands/command-queue.ts";
import { labelOf, shownVerb } from "../words/verbs.ts";
import type { Link, RoomGraph } from "./room-graph.ts";

/** The shortest known way, which goes through a locked door only if no other does. */
export function findRoute(graph: RoomGraph, from: SeenRoom, to: SeenRoom): ExitView[] | undefined {
  return (
    search(graph, from, to, (exit) => !exit.door?.locked) ?? search(graph, from, to, () => true)
  );
}

/** The commands that walk a route, opening doors that were shut when last seen. */
export function commandsFor(route: readonly ExitView[]): QueuedCommand[] {
  return route.flatMap((exit) => {
    const step = { text: exit.direction, shown: labelOf(exit), step: true };
    const open = { text: `open ${step.text}`, shown: `${shownVerb("open")} ${step.shown}` };
    return exit.door?.closed ? [open, step] : [step];
  });
}

function search(
  graph: RoomGraph,
  from: SeenRoom,
  to: SeenRoom,
  passable: (exit: ExitView) => boolean,
): ExitView[] | undefined {
  const cameBy = new Map<SeenRoom, Link | undefined>([[from, undefined]]);
  for (const room of cameBy.keys()) {
    if (room === to) break;
    for (const link of graph.linksFrom(room)) {
      if (!cameBy.has(link.to) && passable(link.exit)) cameBy.set(link.to, link);
    }
  }
  if (!cameBy.has(to)) return undefined;
  const route: ExitView[] = [];
  for (let link = cameBy.get(to); link; link = cameBy.get(link.from)) route.push(link.exit);
  return route.reverse();
}
