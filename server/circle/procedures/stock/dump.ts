import {
  announce,
  Dropped,
  defineSentences,
  isCharacter,
  type Listen,
  numberAttribute,
  Player,
  type Thing,
  the,
} from "hearthwild";
import { createGold, Money } from "hearthwild/rpg";
import { hasProcedure } from "../table/table.ts";

export const dumpSays = defineSentences("circle.dump", {
  sinks: "{item} sinks out of sight among the rubbish.",
  paid: "The town pays you {gold} gold for keeping it tidy.",
});

const MOST_PAID = 50;
const WORTH_PER_COIN = 10;

export function swallowRubbish(on: Listen): void {
  on(Dropped, ({ actor, item }) => {
    const room = item.parent;
    if (!room || !hasProcedure(room, "dump")) return;
    // The item's own bindings and scripts have their say first.
    item.world.beforeTurnEnds(item, () => {
      if (item.exists && item.parent === room && isRubbish(item)) swallow(item, room, actor);
    });
  });
}

/** What may be dearer than it looks is left to be picked up again. */
function isRubbish(item: Thing): boolean {
  return item.children.length === 0 && !item.has(Money) && !isCharacter(item);
}

function swallow(item: Thing, room: Thing, dropper: Thing): void {
  const tenth = Math.floor((numberAttribute(item, "value") ?? 0) / WORTH_PER_COIN);
  const gold = Math.min(MOST_PAID, Math.max(1, tenth));
  announce(room, dumpSays.sinks({ item: the(item) }), { about: item });
  item.destroy();
  if (!dropper.has(Player) || dropper.parent !== room) return;
  createGold(gold, dropper);
  dropper.tell(dumpSays.paid({ gold }));
}
