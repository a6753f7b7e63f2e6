import { harmlessLine } from "hearthwild/protocol";
import QuickLRU from "quick-lru";
import { outlastRefusal } from "../../engine/commands/outlast-refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { fingerprintOf } from "../../engine/text/fingerprint.ts";
import { Player } from "../../features/characters/player.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { roomOf } from "../../features/space/room.ts";
import { mayEdit } from "../building/editing/ownership.ts";
import { IN_CODE, type Script, type ScriptContext } from "./script.ts";

const MINUTE_MS = 60_000;
const LONGEST_REST_MINUTES = 60;

/** What is known of a script that has failed. An edit makes another script of it, and a restart forgets. */
export interface Trouble {
  readonly message: string;
  readonly restsUntil: number;
  readonly rests: number;
}

const Troubles = defineService(() => new QuickLRU<string, Trouble>({ maxSize: 5000 }));

const keyOf = (script: Script): string => `${script.area} ${fingerprintOf(script.code)}`;

export function troubleOf(world: World, script: Script): Trouble | undefined {
  return world.use(Troubles).get(keyOf(script));
}

/** It has lately gone past a limit. So it runs only for a player, and then on a short lead. */
export function isResting(world: World, script: Script): boolean {
  return world.tick < (troubleOf(world, script)?.restsUntil ?? 0);
}

/** That is no fault of one script, so it is noted once for all of its area's. */
export function notePassedOver(context: ScriptContext, reason: string): ScriptContext {
  const args = { ...context.args, code: "" };
  return noteFault({ ...context, args }, `was passed over, and others may be. ${reason}`);
}

/** Each rest is twice as long as the last. @returns what to `report`. */
export function noteFault(
  context: ScriptContext,
  message: string,
  needsRest = false,
): ScriptContext {
  const { world, args } = context;
  const { restsUntil = 0, rests = 0 } = troubleOf(world, args) ?? {};
  const minutes = Math.min(2 ** rests, LONGEST_REST_MINUTES);
  const rest = { restsUntil: world.tick + world.ticksIn(minutes * MINUTE_MS), rests: rests + 1 };
  const trouble = { message: harmlessLine(message).toWellFormed(), restsUntil, rests };
  world
    .use(Troubles)
    .set(keyOf(args), needsRest && !isResting(world, args) ? { ...trouble, ...rest } : trouble);
  return context;
}

/** How many faults have been told of in this turn. A room may hold a thousand. */
const Told = defineService(() => ({ turn: undefined as object | undefined, count: 0 }));
const MOST_IN_A_TURN = 5;

/** The tick before which builders are not told of a fault again. */
const Quiet = defineService(() => new QuickLRU<string, number>({ maxSize: 5000 }));

/** Tells the log and the script's builders once a minute, and a builder who set it off each time. */
export function report({ world, self, actor, binding, args, label }: ScriptContext): void {
  const trouble = troubleOf(world, args);
  const [told, quiet] = [world.use(Told), world.use(Quiet)];
  if (told.turn !== world.journal.turn) Object.assign(told, { turn: world.journal.turn, count: 0 });
  if (!trouble || told.count >= MOST_IN_A_TURN) return;
  // Each Thing that a player has met is news, though others have the same code.
  const isMet = actor?.has(Player) && args.code !== "";
  const key = isMet ? `${keyOf(args)} ${binding.on} ${self.name}` : keyOf(args);
  const isNews = world.tick >= (quiet.get(key) ?? 0);
  if (!isNews && !(actor && label === undefined && isBuilderOf(actor, args))) return;
  told.count += 1;
  const place = roomOf(self);
  const where = place && place !== self ? ` in ${place.name}` : "";
  const message = `The ${binding.on} script of ${self.name}${where} ${trouble.message}`;
  if (isNews) world.log.warn({ area: args.area, thing: self.origin ?? self.id }, message);
  outlastRefusal(world, () => {
    // A turn that runs again has told nobody yet.
    if (isNews) world.journal.put(quiet, key, world.tick + world.ticksIn(MINUTE_MS));
    for (const builder of isNews ? buildersOf(world, args) : [actor])
      builder?.tell(message, "system");
  });
}

export function buildersOf(world: World, script: Script): Thing[] {
  return world.all(Player).flatMap(({ thing }) => (isBuilderOf(thing, script) ? thing : []));
}

function isBuilderOf(thing: Thing, { area = IN_CODE }: Script): boolean {
  return thing.has(Player) && hasRole(thing, "builder") && mayEdit(thing, area);
}
