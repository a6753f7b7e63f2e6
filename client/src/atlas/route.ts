import type { ExitView, SeenRoom } from "hearthwild/protocol";
import type { Order } from "../commands/outbox.ts";
import type { Graph, Link } from "./graph.ts";

/** The shortest known way, which goes through a locked door only if no other does. */
export function findRoute(graph: Graph, from: SeenRoom, to: SeenRoom): ExitView[] | undefined {
  return (
    search(graph, from, to, (exit) => !exit.door?.locked) ?? search(graph, from, to, () => true)
  );
}

/** The commands that walk a route, opening doors that were shut when last seen. */
export function ordersFor(route: readonly ExitView[]): Order[] {
  return route.flatMap(({ direction, door }) => {
    const step = { text: direction, shown: direction, step: true };
    const open = `open ${direction}`;
    return door?.closed ? [{ text: open, shown: open }, step] : [step];
  });
}

function search(
  graph: Graph,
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
