import { type Problem, parseKey, type Versions } from "../../engine/compiler/definitions.ts";
import type { Renames } from "../../engine/compiler/renames.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { counted, listOf } from "../../engine/words/english.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { editorsOf } from "../blueprint/editors.ts";
import { authoredValue, canRetire, EditLayer, isWaiting } from "../blueprint/layers.ts";
import { definitionOf, isPassage, parseOrigin, serialOrigin } from "../blueprint/origin.ts";
import { isTaken } from "../blueprint/placed-things.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { playerHolding, usernameOf } from "../characters/player.ts";
import { serialsIn } from "../placements/by-serial.ts";
import type { Line } from "../placements/lines.ts";
import type { Pair } from "../placements/pairing.ts";
import { isOwed } from "../placements/serials.ts";
import { labelOfLot, leftoversNote } from "../shelf/lot-wording.ts";
import type { Lot } from "../shelf/lots.ts";
import type { Outcome } from "./reconcile.ts";

const MOST_NAMED = 20;

/** What one application of the files came to. */
export interface Application {
  /** The earlier value of each definition that has changed. */
  readonly before: Versions;
  readonly renames: Renames;
  readonly upgraded: readonly string[];
  readonly pairs: readonly Pair[];
  readonly outcome: Outcome;
}

/** What applying files does, in words that fit a plan as well as the deed. */
export function describeChanges(world: World, change: Application): string[] {
  const { before, renames, upgraded, outcome } = change;
  const added = [...before.keys()].filter((key) => !before.get(key));
  const changed = [...before.keys()].filter((key) => before.get(key) && authoredValue(world, key));
  const removed = [...before.keys()].filter((key) => !authoredValue(world, key));
  const isInOldRoom = ({ origin = "" }: Thing): boolean =>
    !before.has(definitionOf(origin)) || before.get(definitionOf(origin)) !== undefined;
  return [
    ...sentence(
      "Rename",
      Object.entries(renames).map(([from, to]) => `${label(from)} to "${parseKey(to).id}"`),
    ),
    ...sentence(
      "Upgrade",
      upgraded.map((name) => `the behavior "${name}"`),
    ),
    ...sentence("Add", added.map(label)),
    ...sentence("Change", changed.map(label)),
    ...sentence("Retire", removed.filter(canRetire).map(label)),
    ...sentence(
      "Remove",
      removed.filter((key) => !/^(area|room):/.test(key) && !canRetire(key)).map(label),
    ),
    ...sentence(
      "Place",
      outcome.made.filter(isInOldRoom).map((thing) => whereIs(thing, "in")),
    ),
    ...sentence(
      "Move",
      outcome.moved.map((thing) => whereIs(thing, "to")),
    ),
    ...aboutLots("Bring back", outcome.returned),
    ...aboutLots("Shelve", outcome.shelved),
    ...sentence("Make no second one of", notMadeAgain(world, change)),
    ...sentence(
      "This reaches the things of",
      ownersReached(world, [...changed, ...removed, ...Object.values(renames)]),
    ),
  ];
}

/** What a first start does, by how many definitions of each type it stores. */
export function describeNewWorld({ outlines, compiler }: Blueprint): string[] {
  const types = [...compiler.types.keys()].filter((type) => outlines.count(type) > 0);
  return sentence(
    "Add",
    types.map((type) => counted(outlines.count(type), type)),
  );
}

/** Those whose definition or area the files have just lost. */
export function editsThatWait(world: World, before: Versions): Problem[] {
  const waiting = [...before.keys()].filter((key) => isWaiting(world, key));
  return waiting.map((definition) => {
    const message = `${whoseEdit(world, definition)} of ${label(definition)} is kept, and holds again when the files have its ${parseKey(definition).type === "area" ? "area" : "definition and its area"}.`;
    return { definition, path: [], isWarning: true, message };
  });
}

/** The files are sound, so a problem lies in an edit that leant on something which they no longer have. */
export function editsThatFail(world: World, problems: readonly Problem[]): Problem[] {
  return problems
    .filter(({ definition, overflow }) => !overflow && world.records(EditLayer).get(definition))
    .map((problem) => ({
      ...problem,
      isWarning: true,
      message: `${whoseEdit(world, problem.definition)} no longer holds, and was left out: ${problem.cause?.text ?? problem.message} It is kept in ${label(problem.definition)}, and holds again when it can.`,
    }));
}

function whoseEdit(world: World, key: string): string {
  return `${listOf(editorsOf(world, key)) || "A builder"}'s edit`;
}

/** Placements that are back, or are now elsewhere, whose Things players have had. */
function notMadeAgain(world: World, { pairs, before }: Application): string[] {
  const rooms = new Set(pairs.map(({ line }) => line.room));
  const known = new Map([...rooms].map((key) => [key, new Set(serialsIn(before.get(key)))]));
  return pairs
    .filter(({ line }) => before.has(line.room) && !known.get(line.room)?.has(line.serial ?? ""))
    .filter(({ line }) => isPlannedAsWritten(world, line))
    .filter(({ line }) => !isOwed(world, line.serial ?? ""))
    .filter(({ line }) => world.things.from(serialOrigin(line.serial ?? "")).every(isTaken))
    .map(
      ({ line: { placement, room } }) =>
        `${placement.name ?? placement.kind} in "${parseKey(room).id}"`,
    );
}

/** A builder may have moved or destroyed it. */
function isPlannedAsWritten(world: World, { serial = "", room }: Line): boolean {
  const plan = blueprintOf(world).plan(serialOrigin(serial));
  return parseOrigin(plan?.origin)?.owner === parseKey(room).id;
}

/** The players who hold, or have left lying, a Thing of one of these kinds or traits, in the areas that players are in. */
function ownersReached(world: World, keys: readonly string[]): string[] {
  const ids = keys.filter(canRetire).map((key) => parseKey(key).id);
  const owners = new Set<string>();
  // Not all that are in memory, which is a matter of chance.
  const areas = new Set(playersInWorld(world).flatMap(({ area }) => area ?? []));
  for (const thing of ids.length > 0 ? withDescendants([...areas]) : []) {
    const holder = playerHolding(thing.parent);
    const owner = holder ? usernameOf(holder) : lastHolderOf(thing);
    if (owner !== undefined && thing.area?.origin && ids.some((id) => thing.is(id)))
      owners.add(owner);
  }
  return [...owners].sort();
}

/** One with something of a player's in it has a line of its own. */
function aboutLots(verb: string, lots: readonly Lot[]): string[] {
  const shown = lots.filter((lot) => !isPassage(lot.origin));
  return [
    ...sentence(verb, shown.filter(({ leftovers }) => leftovers === 0).map(labelOfLot)),
    ...shown.flatMap((lot) =>
      lot.leftovers > 0 ? `${verb} ${labelOfLot(lot)}${leftoversNote(lot)}.` : [],
    ),
  ];
}

function sentence(opening: string, items: readonly string[]): string[] {
  const alike = [...groupBy(items, (item) => item)];
  const named = alike
    .slice(0, MOST_NAMED)
    .map(([item, { length }]) => (length > 1 ? `${item} (×${length})` : item));
  const rest = alike.length > MOST_NAMED ? [`${alike.length - MOST_NAMED} more`] : [];
  return items.length > 0 ? [`${opening} ${listOf([...named, ...rest])}.`] : [];
}

function whereIs({ name, origin }: Thing, preposition: string): string {
  return `${name} ${preposition} "${parseOrigin(origin)?.owner}"`;
}

function label(key: string): string {
  const { type, id } = parseKey(key);
  return `the ${type} "${id}"`;
}
