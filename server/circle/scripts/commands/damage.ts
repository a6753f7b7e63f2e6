import { act, the } from "hearthwild";
import { Combatant, health, hurt, leftInPool, restorePool } from "hearthwild/rpg";
import { isImmortal } from "../../facts/immortals.ts";
import { argumentsIn, victimOf } from "../core/arguments.ts";
import type { Run } from "../core/run.ts";
import { toInteger } from "../language/values.ts";
import { harmSays } from "./sentences.ts";

/** In Circle nobody dies before this many hit points, and scripts rely on it to stun. */
const DEAD_AT = -11;

/** `damage CHARACTER AMOUNT`. A negative amount heals. */
export function damage(run: Run, args: string): void {
  const [name, written] = argumentsIn(args);
  const [victim, amount] = [victimOf(run, name), toInteger(written)];
  if (!victim?.has(Combatant) || amount === 0) return;
  const left = leftInPool(victim, health);
  if (amount < 0) restorePool(victim, health, -amount);
  else if (isImmortal(victim)) victim.tell(harmSays.spared());
  else if (amount < left || left - amount <= DEAD_AT) hurt(victim, amount);
  else {
    act(victim, harmSays.youReel(), harmSays.reels({ victim: the(victim) }));
    hurt(victim, left - 1);
  }
}
