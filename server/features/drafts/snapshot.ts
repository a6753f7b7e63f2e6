import { withDescendants } from "../../engine/core/events.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { rowOf } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { optionsIn, withOptions } from "../../engine/kinds/create.ts";
import { tellAbout } from "../../engine/text/tell-about.ts";
import { the } from "../../engine/text/the.ts";
import { playerHolding } from "../characters/player.ts";
import { isDrafted } from "../space/draft-marks.ts";
import { recount } from "../spawning/tally.ts";
import { draftSays } from "./draft-sentences.ts";
import { behaviorsToRewind, ownOfCharacter, rewindKind, rewindState } from "./rewind-state.ts";

/** A character's row and those of all that they carry, each after that of its holder. */
export type Snapshot = readonly ThingRow[];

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
    if (thing) rewindKind(thing, row);
    const own = thing && withOptions(row.own as Values, optionsIn(thing.state.own));
    return own && rewindState(thing, own, row.behaviors);
  });
  const hasChanged =
    self !== undefined && rewindState(character, ownOfCharacter(character, self), self.behaviors);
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
