import { areaIn } from "../../engine/compiler/definitions.ts";
import { isJsonObject, type Json } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { fileLayerOf } from "../../features/blueprint/file-layer.ts";
import { playerHolding } from "../../features/characters/player.ts";
import { Instance } from "../../features/instances/instance.ts";
import { roomOf } from "../../features/space/room.ts";
import { areaKeyOf, keepersOf } from "../building/editing/ownership.ts";
import { areasVouchedFor } from "../building/editing/vouched-code.ts";
import { fault } from "./sandbox.ts";
import type { ScriptContext } from "./script.ts";

/**
 * May a script name a room of this area, or a place on the frontier? Whoever typed that area's key in it must be
 * able to build there, or else all of its own area's builders. The world files and the game's code may reach anywhere.
 */
export function mayReach({ world, args: { area, code } }: ScriptContext, other: string): boolean {
  if (area === undefined || area === other) return true;
  if (areasVouchedFor(world, area, code).includes(other)) return true;
  const [builders, theirs] = [Object.keys(keepersOf(world, area)), keepersOf(world, other)];
  if (builders.length > 0 && builders.every((name) => Object.hasOwn(theirs, name))) return true;
  return [...fileLayerOf(world).inArea(area).values()].some((filed) => hasCode(filed, code));
}

/** Is it in the script's own area, or in an instance of that? */
export function isAtHome({ args: { area } }: ScriptContext, thing: Thing): boolean {
  return (
    area === undefined || area === (thing.area?.find(Instance)?.state.area ?? areaKeyOf(thing))
  );
}

/** Could the script's builder have bound a handler to it? */
export function mayDirect(context: ScriptContext, thing: Thing): boolean {
  return thing === context.self || (isAtHome(context, thing) && !playerHolding(thing));
}

/** A quest's calls may be made by whichever room the player stands in. That does not make its flags the script's. */
export function refuseLentRoom(context: ScriptContext, thing: Thing): void {
  const isLent = context.binding.on === "call" && thing === roomOf(thing);
  if (isLent && !isAtHome(context, thing) && !mayReach(context, areaKeyOf(thing)))
    fault("This room is in another area, so a script cannot change its flags.");
}

/** May the script move it, or end it? Not what a player has only left lying there. */
export function mayDisposeOf(context: ScriptContext, thing: Thing): boolean {
  const { self, item, args } = context;
  if (thing === self || (thing === item && thing.parent === self && !playerHolding(self)))
    return true;
  const isOwn = [thing.origin ?? "", thing.kind].map(areaIn).includes(args.area);
  return isOwn && mayDirect(context, thing);
}

function hasCode(value: Json | undefined, code: string): boolean {
  if (isJsonObject(value) && value.code === code) return true;
  const isNested = typeof value === "object" && value !== null;
  return isNested && Object.values(value).some((inner) => hasCode(inner, code));
}
