import { filterAlike } from "../../engine/core/alike.ts";
import { canSee } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Properties } from "../../engine/kinds/value-groups.ts";
import { doorsOf, Exit } from "../space/exit.ts";
import { matchSays } from "./matching-sentences.ts";
import type { Search } from "./search.ts";

/** Searches what the actor is carrying, worn or not. */
export function carried(actor: Thing): Search {
  return { actor, candidates: actor.children, missing: (noun) => matchSays.notCarried({ noun }) };
}

/** Searches the actor's room: first what `look` lists, in that order, then scenery and doors. */
export function nearby(actor: Thing): Search {
  const room = actor.parent;
  const others = room?.children ?? [];
  const isScenery = (thing: Thing): boolean => thing.read(Properties, "scenery") === true;
  const listed = filterAlike(others, (thing) => !thing.has(Exit) && !isScenery(thing));
  const scenery = filterAlike(others, (thing) => !thing.has(Exit) && isScenery(thing));
  const doors = room ? doorsOf(room).filter((door) => isInSeenExit(actor, door)) : [];
  const candidates = listed.concat(scenery, doors);
  const own = candidates.indexOf(actor);
  if (own >= 0) candidates.splice(own, 1);
  return { actor, candidates, missing: (noun) => matchSays.notHere({ noun }) };
}

/** Searches the room, then what the actor carries, then the actor. */
export function withinReach(actor: Thing): Search {
  const search = nearby(actor);
  return { ...search, candidates: search.candidates.concat(actor.children, actor) };
}

function isInSeenExit(actor: Thing, door: Thing): boolean {
  return door.parents.some((exit) => exit.parent === actor.parent && canSee(actor, exit));
}
