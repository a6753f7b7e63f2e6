import assert from "node:assert/strict";
import { Container, Lockable, Player, Room, type Thing, type World } from "hearthwild";
import { runCommand } from "../../../server/engine/commands/run-command.ts";
import { withDescendants } from "../../../server/engine/core/events.ts";
import { Refusal } from "../../../server/engine/core/refusal.ts";
import type { Ledger } from "./ledger.ts";
import { at, type Model } from "./model.ts";
import { BUILDERS, type Stage } from "./stage.ts";

const MOST_ALIKE = 12;

class TakenBack extends Error {}

/** A Thing in the world is on a floor, in someone's hands, or in something that it can be got out of. */
export function checkReach(stage: Stage, ledger: Ledger, thing: Thing): void {
  const tester = stage.character(at(BUILDERS, 0));
  for (let inner = thing; inner.parent && !inner.parent.has(Room); inner = inner.parent) {
    const holder = inner.parent;
    if (holder.has(Player) || holder.has(Container) || ledger.entries.get(inner.id)?.isSealed)
      continue;
    const trial = (): never => {
      assert(canGetOut(inner, holder, tester), `${thing.name} is out of reach in ${holder.name}.`);
      throw new TakenBack();
    };
    try {
      thing.world.journal.atomically(trial);
    } catch (error) {
      if (!(error instanceof TakenBack)) throw error;
    }
  }
}

function canGetOut(thing: Thing, holder: Thing, tester: Thing): boolean {
  if (tester.parent) holder.placeIn(tester.parent);
  holder.find(Lockable)?.update({ closed: false, locked: false });
  for (let nth = 1; nth <= MOST_ALIKE && thing.parent === holder; nth += 1) {
    try {
      runCommand(tester, "player", `get all from ${nth}.${nounOf(holder)}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return thing.parent === tester;
}

export function nounOf({ name }: Thing): string {
  return name.split(" ").at(-1) ?? name;
}

/** There is one kind of key, so each fits every lock that takes a key, whatever has been renamed. */
export function checkKey(world: World, key: Thing, model: Model): void {
  if (at(model.kinds, 0).isAway) return;
  for (const thing of withDescendants([world.universe])) {
    const wanted = thing.find(Lockable)?.state.key;
    assert(
      !wanted || key.is(wanted),
      `${key.name}, a ${key.kind}, no longer fits ${thing.name}, which takes a ${wanted}.`,
    );
  }
}
