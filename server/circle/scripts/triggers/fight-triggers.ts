import { type Listen, statOf } from "hearthwild";
import { Dying, health, leftInPool, ROUND_TICKS, Striking, targetOf } from "hearthwild/rpg";
import { Casting } from "../../facts/casting.ts";
import { sortOf } from "../core/run.ts";
import { Pulsed } from "../core/scripted.ts";
import { type Fits, first, forbids, IN_SILENCE, run } from "./fire.ts";

const isHurtEnough: Fits = ({ number }, mobile) =>
  Math.floor((100 * leftInPool(mobile, health)) / statOf(mobile, health)) <= number;

export function listenForFights(on: Listen): void {
  on(Pulsed, ({ thing }) => {
    if (thing.world.tick % ROUND_TICKS !== 0) return;
    for (const [type, fits] of [["fight"], ["hit-percent", isHurtEnough]] as const) {
      const actor = thing.exists ? targetOf(thing) : undefined;
      if (actor) run(first(thing, type, fits), { actor });
    }
  });
  // What it returns is the damage that is done.
  on(Striking, ({ attacker: actor, target: victim, damage, scale }) => {
    const chosen = damage > 0 ? first(victim, "damage") : undefined;
    if (!chosen) return;
    scale(Math.max(0, run(chosen, { actor, victim, damage, attacktype: "hit" })) / damage);
  });
  on(Dying, ({ victim, killer }) => void run(first(victim, "death"), { actor: killer }));
  on(Casting, ({ caster: actor, target, spell, cancel }) => {
    const aim = target && { [sortOf(target) === "object" ? "object" : "victim"]: target };
    const variables = { actor, spell: spell.number, spellname: spell.name, ...aim };
    const isStillPossible = (): boolean => actor.exists && target?.exists !== false;
    const isForbidden = [actor.parent, target].some(
      (thing) => thing && forbids(first(thing, "cast"), variables, isStillPossible),
    );
    if (isForbidden) cancel(IN_SILENCE);
  });
}
