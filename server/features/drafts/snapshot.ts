import equal from "fast-deep-equal";
import { Chains } from "../../engine/chains/binding.ts";
import { Flags } from "../../engine/chains/flags.ts";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import type { StoredBehavior, ThingRow } from "../../engine/core/store.ts";
import { restoreBehaviors, storeBehaviors } from "../../engine/core/stored-behaviors.ts";
import type { Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { rowOf } from "../../engine/core/thing-row.ts";
import { instancesOn } from "../../engine/core/whole-thing.ts";
import type { World } from "../../engine/core/world.ts";
import { optionsIn, withOptions } from "../../engine/kinds/create.ts";
import {
  Attributes,
  ChangedParts,
  MaterialState,
  Properties,
  Tags,
} from "../../engine/kinds/value-groups.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { the } from "../../engine/text/the.ts";
import { playerHolding } from "../characters/player.ts";
import { isDrafted } from "../space/draft-marks.ts";
import { recount } from "../spawning/tally.ts";
import { draftSays } from "./draft-sentences.ts";

/** A character's row and those of all that they carry, each after that of its holder. */
export type Snapshot = readonly ThingRow[];

/** The values of a character that play changes. The others, such as their name, are the player's affair. */
const PLAYED = [Attributes, Properties, Tags, Flags, Chains, MaterialState, ChangedParts];

/** It leaves out what belongs to a draft. */
export function takeSnapshot(character: Thing): Snapshot {
  const own = withDescendants([character]).filter((thing) => !isDrafted(thing));
  // A belonging is kept whole, since it may have to be made again.
  return own.map((thing) =>
    thing === character ? { ...rowOf(thing), behaviors: behaviorsToRewind(thing) } : rowOf(thing),
  );
}

/** Puts a character and their belongings back as they were, with the same ids. @returns whether anything differed. */
export function rewind(character: Thing, snapshot: Snapshot): boolean {
  const moved = snapshot.slice(1).filter((row) => putBack(character, row));
  const [self, ...belongings] = snapshot.map(character.world.use(RowReader).translate);
  // Only now, since each move may have changed a holder, as taking off a hat does.
  const changed = belongings.filter((row) => {
    const thing = character.world.things.find(row.id);
    return thing && restore(thing, withOptions(row.own as Values, optionsIn(thing.state.own)), row);
  });
  const hasChanged =
    self !== undefined && restore(character, ownOfCharacter(character, self), self);
  return hasChanged || moved.length + changed.length > 0;
}

/** Nothing can carry a belonging out of a draft, so one that is not in memory was destroyed. */
function putBack(owner: Thing, row: ThingRow): boolean {
  const { world } = owner;
  const thing = world.things.find(row.id) ?? revive(world, row);
  const holder = world.things.find(row.parent ?? "") ?? owner;
  if (!thing || thing.parent === holder) return false;
  const borrower = playerHolding(thing);
  if (borrower && borrower !== owner)
    tellAbout(borrower, thing, draftSays.goesBack({ thing: the(thing), owner }));
  thing.placeIn(holder);
  return true;
}

function revive(world: World, row: ThingRow): Thing | undefined {
  const [thing] = world.things.load([{ ...row, parent: null }]);
  if (thing) recount(thing);
  return thing;
}

function ownOfCharacter(character: Thing, row: ThingRow): Values {
  const isPlayed = ([name]: [string, unknown]): boolean =>
    PLAYED.some((group) => group.name === name);
  return Object.fromEntries([
    ...Object.entries(character.state.own).filter((group) => !isPlayed(group)),
    ...Object.entries(row.own as Values).filter(isPlayed),
  ]);
}

function restore(thing: Thing, own: Values, row: ThingRow): boolean {
  const behaviors = behaviorsToRewind(thing, row.behaviors);
  const areBehaviorsAlike = equal(behaviorsToRewind(thing), behaviors);
  if (areBehaviorsAlike && equal(asStored(own), asStored(thing.state.own))) return false;
  thing.change({ own });
  if (!areBehaviorsAlike) replaceBehaviors(thing, behaviors);
  thing.markChanged();
  thing.publish(Altered, { thing });
  return true;
}

function replaceBehaviors(thing: Thing, stored: readonly StoredBehavior[]): void {
  const kept = thing.behaviors.filter(({ type }) => isKept(type));
  const keptOfParts = storeBehaviors(thing, thing.state.behaviors).filter(
    ({ name, part }) => part !== undefined && isKept(thing.world.rules.behaviors.get(name)),
  );
  for (const behavior of instancesOn(thing)) if (!kept.includes(behavior)) behavior.deactivate();
  const { running, ...rest } = restoreBehaviors(thing, [...stored, ...keptOfParts]);
  const restored = running.filter(({ type }) => !isKept(type));
  thing.change({ behaviors: { ...rest, running: [...restored, ...kept] } });
  for (const behavior of instancesOn(thing)) if (!kept.includes(behavior)) behavior.activate();
}

function behaviorsToRewind(
  thing: Thing,
  stored: readonly StoredBehavior[] = storeBehaviors(thing, thing.state.behaviors),
): StoredBehavior[] {
  return asStored(stored.filter(({ name }) => !isKept(thing.world.rules.behaviors.get(name))));
}

function isKept(type: BehaviorType | undefined): boolean {
  return type?.options.keptFromDrafts === true;
}

/** Without the fields that are undefined, so that it compares alike after a restart. */
function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
