import { areaOfDefinition, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import type { World } from "../../engine/core/world.ts";
import { listOf } from "../../engine/words/english.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { serialOrigin } from "../blueprint/origin.ts";
import { isTaken } from "../blueprint/placed-things.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { leftoversIn, ownersOf } from "../shelf/leftovers.ts";
import { shelfOf } from "../shelf/lots.ts";
import type { Identities } from "./identify.ts";
import type { Line } from "./lines.ts";
import { isOwed } from "./serials.ts";
import type { Stake } from "./signs.ts";
import { CarriedOff } from "./whereabouts.ts";

type AtStake = { readonly old: Line; readonly stake: string };

/** The guesses that players have something riding on. The stored Things must be in memory. */
export function doubtfulPairs(world: World, { pairs, idToClaim }: Identities): Problem[] {
  const claimed = new Set(pairs.map(({ old }) => old.serial));
  const atStake = (old: Line, stakes: readonly Stake[]): AtStake | undefined => {
    const stake = stakes.map((each) => describeStake(world, old, each)).find(Boolean);
    return stake === undefined ? undefined : { old, stake };
  };
  // The guess may have passed over the right one, which would then be made a second time.
  const passedOver = new Map(
    [...new Set(pairs.map(({ rivals }) => rivals))].map((rivals) => [
      rivals,
      rivals.flatMap((old) =>
        claimed.has(old.serial) ? [] : (atStake(old, ["taken", "filled"]) ?? []),
      ),
    ]),
  );
  return pairs.flatMap(({ line, ...pair }) => {
    const { old, stake } = atStake(pair.old, pair.doubts) ?? passedOver.get(pair.rivals)?.[0] ?? {};
    if (!old) return [];
    const where = old.room === line.room ? "" : ` of "${parseKey(old.room).id}"`;
    const message = `It is unclear whether "${nameOf(line)}" is the Thing that was "${nameOf(old)}"${where}, and ${stake}. If it is, give it \`id: ${idToClaim(old)}\`. If it is a new Thing, give it any other \`id\`.`;
    return { definition: line.room, path: line.path, message };
  });
}

function describeStake(world: World, old: Line, stake: Stake): string | undefined {
  const { serial = "" } = old;
  const things = world.things.from(serialOrigin(serial));
  const lots = shelfOf(world).awaiting(serialOrigin(serial));
  if (stake === "filled") {
    const leftovers = things
      .filter((thing) => !isTaken(thing))
      .flatMap((thing) => leftoversIn(thing));
    const owners = listOf([...ownersOf(leftovers), ...lots.flatMap((lot) => lot.owners)]);
    const isFilled = leftovers.length > 0 || lots.some((lot) => lot.leftovers > 0);
    return isFilled ? `that holds things of ${owners || "a player"}'s` : undefined;
  }
  // It may be out of memory, and the message must not depend on that.
  if (world.records(CarriedOff).get(serial) !== undefined) return "a player has taken that";
  const taken = things.find(isTaken);
  if (taken) return `${lastHolderOf(taken) ?? "a player"} has taken that`;
  const isGone = things.length + lots.length === 0 && !isOwed(world, serial);
  const resets = blueprintOf(world).area(areaOfDefinition(old.room))?.reset;
  return isGone && !resets ? "play has used that up" : undefined;
}

function nameOf({ placement }: Line): string {
  return placement.name ?? placement.kind;
}
