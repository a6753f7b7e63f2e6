import { isDirection, parseWay, type Way } from "hearthwild/protocol";
import { firstWord } from "../../../engine/commands/parser.ts";
import { resolveReference } from "../../../engine/compiler/references.ts";
import { withDescendants } from "../../../engine/core/events.ts";
import { Part } from "../../../engine/core/part.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { Player } from "../../../features/characters/player.ts";
import { findAll, findOne } from "../../../features/matching/matcher.ts";
import { isLiteral } from "../../../features/matching/meaning.ts";
import { Scope } from "../../../features/matching/scope.ts";
import type { Search } from "../../../features/matching/search.ts";
import { withinReach } from "../../../features/matching/searches.ts";
import { isDoor } from "../../../features/matching/telling-apart.ts";
import { doorOf, doorsOf, exitToward } from "../../../features/space/exit.ts";
import { inBuildersWords } from "../editing/builders-words.ts";
import { areaKeyOf } from "../editing/ownership.ts";
import { findRoom } from "./find-room.ts";
import { requireExit } from "./passage.ts";
import { kindSubject, type Subject, subjectOf } from "./subject.ts";

/** Reads `kind KEY`, or anything that {@link findThing} does. */
export function findSubject(actor: Thing, typed: string): Subject {
  const [first, rest] = firstWord(typed);
  return first === "kind" && /^\S+$/.test(rest)
    ? kindSubject(actor.world, findKind(actor, rest))
    : subjectOf(findThing(actor, typed));
}

/** Reads nothing or `here`, `area`, `room KEY`, a direction, `exit NAME`, `north door`, or the name of something near. */
export function findThing(actor: Thing, typed: string): Thing {
  const room = actor.parent ?? refuse("You are nowhere.");
  const [first, rest] = firstWord(typed);
  if (/^(here|room)?$/i.test(typed)) return room;
  if (/^area$/i.test(typed)) return room.area ?? room;
  const named = first === "room" ? findRoom(actor, rest) : undefined;
  if (named) return named;

  const search = withinBuildersReach(actor);
  const wayOf = (words: string): Way | undefined => {
    const way = parseWay(words);
    return isDirection(way) || exitToward(room, way) ? way : undefined;
  };
  const whole = wayOf(typed);
  // A Thing comes before an exit of its name, which is then `exit NAME`.
  const isThing =
    whole &&
    !isDirection(whole) &&
    isLiteral(
      typed,
      new Scope(
        actor,
        search.candidates.filter((thing) => !isDoor(thing)),
      ),
    );
  const bare = isThing ? undefined : (whole ?? (first === "exit" ? wayOf(rest) : undefined));
  const side = typed.replace(/^door\s+|\s+door$/i, "");
  const direction = bare ?? (side === typed ? undefined : wayOf(side));
  if (direction) {
    const exit = requireExit(room, direction);
    return bare ? exit.thing : (doorOf(exit.thing) ?? refuse("There is no door that way."));
  }

  const [door, other] = doorsOf(room);
  if (door && /^(the )?door$/i.test(typed))
    return other ? refuse("Which door? Name its direction, as in: north door") : door;
  if (first === "room" && findAll(typed, search).length === 0) refuse("There is no such room.");
  return findOne(typed, search);
}

/** All that is here or in the builder's hands, at any depth, but not what other players carry. */
export function withinBuildersReach(actor: Thing): Search {
  const reach = withinReach(actor);
  const holders = reach.candidates.filter((thing) => !thing.has(Player));
  return {
    ...reach,
    candidates: [...new Set([...reach.candidates, ...withDescendants(holders)])],
    inside: (holder) => (holder instanceof Part || holder.has(Player) ? [] : holder.children),
  };
}

/** The full key of a kind: one of the area that the builder is in, one of the game's own, or `area/key`. */
export function findKind(actor: Thing, typed: string, { concrete = false } = {}): string {
  const { known } = blueprintOf(actor.world).compiler;
  const here = `room:${areaKeyOf(actor)}/`;
  const mark = { refersTo: "kind", concrete };
  const found = resolveReference(known, here, mark, typed.normalize("NFC"));
  return "id" in found ? found.id : refuse(inBuildersWords(found));
}
