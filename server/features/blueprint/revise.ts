import equal from "fast-deep-equal";
import type { Definitions, Problem, Versions } from "../../engine/compiler/definitions.ts";
import { areaIn, areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { valueAt } from "../../engine/core/json.ts";
import { writtenExits, writtenSerials, writtenTargets } from "./as-written.ts";
import type { Blueprint } from "./blueprint.ts";
import { dependentsOf, shapesTemplates } from "./dependents.ts";
import { areaOrigin, placementOrigin } from "./origin.ts";
import type { Outline } from "./outline.ts";
import { fullestOf, worldOverflow } from "./overflow.ts";
import type { Plan } from "./plans.ts";
import { completeOutline, problemsOf } from "./survey.ts";

export interface Revision {
  /** The earlier value of each definition that has changed. */
  readonly before: Versions;
  /** The keys of those, and of the others that were compiled again. */
  readonly keys: readonly string[];
  readonly problems: readonly Problem[];
  /** The plans that were made again, parents first. */
  readonly plans: readonly Plan[];
  /** Origins that may no longer have a plan, or whose placement may have moved. A room stands for its exits and doors too. */
  readonly dropped: readonly string[];
  readonly isLibraryNew: boolean;
  /** The names whose users were too many. Those that were not in memory have yet to be checked. */
  readonly farReaching: readonly string[];
  /** By area, each outline that has been replaced, as it was. */
  readonly outlines: ReadonlyMap<string, Outline | undefined>;
}

/**
 * Brings a blueprint up to date with its source, in which some areas have changed from what `earlier` has.
 * It compiles what has changed, what depends on that, and the keys `again`. Faulty parts are reported and left out.
 */
export function revise(
  blueprint: Blueprint,
  earlier: ReadonlyMap<string, Definitions>,
  again: readonly string[] = [],
): Revision {
  const { journal, outlines } = blueprint;
  blueprint.needAround([...earlier.keys()]);
  blueprint.edition.value = { turn: journal.turn };
  const replaced = new Map<string, Outline | undefined>();
  const before = new Map<string, JsonObject | undefined>();
  for (const [area, was] of earlier) {
    const now = blueprint.source.definitionsIn(area);
    const changes = changedBetween(was, now);
    if (changes.size === 0) continue;
    for (const [key, value] of changes) before.set(key, value);
    replaced.set(area, outlines.get(area));
    blueprint.replace(area, now);
  }
  forget(blueprint, [...before.keys()], []);

  const { affected, reworded, farReaching } = dependentsOf(blueprint, before);
  const keys = [...new Set([...before.keys(), ...[...affected].sort(), ...again])];
  const owners = [
    ...new Set([
      ...[...before].flatMap(([key, was]) => [
        ...ownerOf(key),
        ...neighboursOf(blueprint, key, was),
      ]),
      ...[...affected, ...again].sort().flatMap((key) => withDoorsBeyond(blueprint, key)),
    ]),
  ];
  const rewordedOwners = [...reworded].flatMap((key) => withDoorsBeyond(blueprint, key));
  forget(blueprint, [...keys, ...reworded], [...owners, ...rewordedOwners]);
  const areas = new Set([...before.keys(), ...affected].map(areaOfDefinition));
  for (const area of areas) {
    const outline = outlines.get(area);
    if (!replaced.has(area) && outline) replaced.set(area, outline);
    if (outline) outlines.set(area, { ...outline, findings: undefined });
  }

  const rooms = owners.filter((owner) => !owner.endsWith("/"));
  const problems = problemsOf(blueprint, keys, rooms);
  for (const area of areas) completeOutline(blueprint, area);
  const fullest = fullestOf(rooms.map((id) => blueprint.planned(id)?.size));
  return {
    before,
    keys,
    problems: [...problems, ...worldOverflow(outlines, blueprint.limits, fullest)],
    plans: [...owners.filter((owner) => owner.endsWith("/")), ...rooms].flatMap((owner) =>
      blueprint.plansOf(owner),
    ),
    dropped: owners.flatMap((owner) => originsOnceIn(blueprint, owner, before)),
    isLibraryNew: keys.some(shapesTemplates),
    outlines: replaced,
    farReaching,
  };
}

/** The earlier value of each definition that has changed. */
export function changedBetween(earlier: Definitions, later: Definitions): Versions {
  const keys = [...new Set([...later.keys(), ...earlier.keys()])];
  const changed = keys.filter((key) => !equal(earlier.get(key), later.get(key)));
  return new Map(changed.map((key) => [key, earlier.get(key)]));
}

function forget(blueprint: Blueprint, keys: readonly string[], owners: readonly string[]): void {
  const { journal, open } = blueprint;
  for (const key of keys) {
    const area = open.get(areaOfDefinition(key));
    if (area) journal.put(area.compiled, key, undefined);
  }
  for (const owner of owners) {
    const area = open.get(areaIn(owner) ?? NO_AREA);
    if (area) journal.put(area.planned, owner, undefined);
  }
  if (keys.some(shapesTemplates)) blueprint.renewLibrary();
}

/** The origin of a room or an area. Nothing else has one. */
function ownerOf(key: string): string[] {
  const { type, id } = parseKey(key);
  return type === "room" ? [id] : type === "area" ? [areaOrigin(id)] : [];
}

/** A door is planned on one side only, which need not be the one that declares it. */
function withDoorsBeyond({ compiler }: Blueprint, key: string): string[] {
  const room = key.startsWith("room:") ? compiler.known.get(key) : undefined;
  const beyond = writtenExits(parseKey(key).id, room).flatMap(([way, to]) =>
    valueAt(room, ["exits", way, "door"]) !== undefined && areaIn(to) !== undefined ? to : [],
  );
  return [...ownerOf(key), ...beyond];
}

/** An exit implies its way back and shares its door, so a change to a room's exits reaches its neighbours. */
function neighboursOf(blueprint: Blueprint, key: string, was: JsonObject | undefined): string[] {
  const { type, id } = parseKey(key);
  const now = blueprint.compiler.known.get(key);
  if (type !== "room" || (was && now && equal(was.exits, now.exits))) return [];
  return [
    ...writtenTargets(id, was),
    ...writtenTargets(id, now),
    ...blueprint.roomsLeadingTo(id),
  ].filter((address) => areaIn(address) !== undefined);
}

/** Every origin that a room or an area can have had, but for those of exits and doors. */
function originsOnceIn({ compiler }: Blueprint, owner: string, before: Versions): string[] {
  if (owner.endsWith("/")) return [owner];
  const key = `room:${owner}`;
  const serials = writtenSerials(before.get(key) ?? compiler.known.get(key));
  return [owner, ...serials.map((serial) => placementOrigin(owner, serial))];
}
