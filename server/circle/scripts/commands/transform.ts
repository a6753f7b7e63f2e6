import { changeKind, isCharacter, isWorn, kindIs, takeOff } from "hearthwild";
import {
  Combatant,
  drainPool,
  goldOf,
  health,
  leftInPool,
  Money,
  Purse,
  restorePools,
} from "hearthwild/rpg";
import { kindNumbered } from "../../numbers/vnums.ts";
import type { Run } from "../core/run.ts";
import { scriptKeysOf, setScripts } from "../core/scripted.ts";
import { toInteger } from "../language/values.ts";

/** `transform VNUM` keeps the scripts and the gold. A mobile keeps its wounds too, unless the number has a minus. */
export function transform(run: Run, args: string): void {
  const { world, self } = run;
  const kind = /^-?\d/.test(args)
    ? kindNumbered(world, isCharacter(self) ? "mobile" : "object", Math.abs(toInteger(args)))
    : undefined;
  if (kind === undefined || self.has(Money) || kindIs(world, kind, "gold")) {
    // Not for players, but for builders.
    run.complain(`It cannot turn into "${args}".`);
    return;
  }
  const [scripts, gold, left] = [
    scriptKeysOf(self),
    goldOf(self),
    self.has(Combatant) && leftInPool(self, health),
  ];
  const wearer = isWorn(self) ? self.parent : undefined;
  changeKind(self, kind);
  setScripts(self, scripts);
  if (goldOf(self) !== gold) (self.find(Purse) ?? self.attach(Purse)).update({ gold });
  if (wearer && !isWorn(self)) takeOff(wearer, self);
  if (!self.has(Combatant)) return;
  restorePools(self);
  if (left && !args.startsWith("-"))
    drainPool(self, health, Math.max(0, leftInPool(self, health) - left));
}
