import {
  breed,
  Container,
  createFor,
  HandedOut,
  hasProperty,
  isCharacter,
  Player,
  type Thing,
} from "hearthwild";
import { positionNamed, wearAt } from "../../facts/slots.ts";
import { kindNumbered } from "../../numbers/vnums.ts";
import { argumentsIn, roomNamed } from "../core/arguments.ts";
import { type Run, sortOf } from "../core/run.ts";
import { findCharacterHere, findObject, hereOf, playerBehind, uidOf } from "../core/targets.ts";
import { deleteVariable, setVariable } from "../core/variables.ts";
import { firstStartingWith, isNumber, splitWord } from "../language/values.ts";

/** Of one kind in one place. The engine's own limit would let a room fill with a thousand. */
const MOST_ALIKE = 100;
const LAST_LOADED = "lastloaded";

/** `load mob VNUM [ROOM]`, or `load obj VNUM [CHARACTER [POSITION] | CONTAINER]`. */
export function load(run: Run, args: string): void {
  const [word, rest] = splitWord(args.toLowerCase());
  const [vnum, target, position] = argumentsIn(rest);
  const sort = firstStartingWith(word, ["mobile", "object"]);
  const kind = sort && isNumber(vnum) ? kindNumbered(run.world, sort, Number(vnum)) : undefined;
  // Or the script would go on to work on an earlier Thing.
  deleteVariable(run.self, LAST_LOADED);
  // Not for players, but for builders.
  if (!kind) run.complain(`There is no "${word} ${vnum}" to load.`);
  const place = sort === "mobile" ? roomFor(run, target) : holderFor(run, target);
  const thing = place && kind !== undefined ? make(run, kind, place) : undefined;
  if (!thing?.exists) return;
  if (run.self.exists) setVariable(run.self, LAST_LOADED, uidOf(thing));
  if (!place || thing.parent !== place || !isCharacter(place)) return;
  const slot = positionNamed(position);
  if (slot) wearAt(place, thing, slot);
  else if (target === "" && !hasProperty(thing, "portable")) thing.placeIn(hereOf(run) ?? place);
}

function roomFor(run: Run, target: string): Thing | undefined {
  return target === "" ? hereOf(run) : roomNamed(run, target);
}

function holderFor(run: Run, target: string): Thing | undefined {
  if (target === "") return sortOf(run.self) === "mobile" ? run.self : hereOf(run);
  const holder = findCharacterHere(run, target) ?? findObject(run, target);
  return holder && (isCharacter(holder) || holder.has(Container)) ? holder : hereOf(run);
}

/** It counts against the player whom it is for or who set the script off, and else against the area. */
function make(run: Run, kind: string, place: Thing): Thing | undefined {
  // Not for players, but for builders.
  if (place.children.filter((each) => each.kind === kind).length >= MOST_ALIKE)
    return run.complain(`There are ${MOST_ALIKE} of "${kind}" there already, so it loads no more.`);
  const player = place.has(Player) ? place : playerBehind(run);
  if (!player) return breed(run.self, kind, place);
  const item = createFor(player, kind, place);
  // A reward is mostly loaded in a mobile's hands or on the floor.
  if (item?.exists && !isCharacter(item))
    run.world.events.publish(HandedOut, { receiver: player, item, isNew: true }, []);
  return item;
}
