import { type Command, defineCommand, type Guard } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { canSee } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { act } from "../../engine/text/announce.ts";
import { capitalized } from "../../engine/words/english.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { findAll, findMany, type Search } from "../matching/matcher.ts";
import { carried, narrowed } from "../matching/searches.ts";
import { Equipped, isWorn, putOn, takeOff, Wearable, wornBy } from "./equipment.ts";
import { equipmentSays, removeSays, slotLabel, wearSays } from "./equipment-sentences.ts";
import { handleEach } from "./handle-each.ts";

const canWear: Guard = ({ actor }) => (actor.has(Equipped) ? undefined : wearSays.unable());

const wear = defineCommand({
  name: "wear",
  aliases: ["put on", "wield", "equip"],
  usage: "wear THING",
  topic: "things",
  help: "Puts on or wields something that you carry.",
  guards: [canWear, needsArgs(wearSays.what())],
  run({ actor, args }) {
    const all: Search = { ...carried(actor), inAll: (item) => item.has(Wearable) };
    const unworn = narrowed(all, (item) => !isWorn(item));
    const search = findAll(args, unworn).length > 0 ? unworn : all;
    handleEach(actor, findMany(args, search), (item) => {
      if (item.find(Wearable)?.state.slot === "wield")
        act(actor, wearSays.youWield({ item }), wearSays.othersWield({ actor, item }));
      else act(actor, wearSays.you({ item }), wearSays.others({ actor, item }));
      return putOn(actor, item);
    });
  },
});

const remove = defineCommand({
  name: "remove",
  aliases: ["take off", "unwield", "unequip"],
  usage: "remove THING",
  topic: "things",
  help: "Takes off something that you are wearing.",
  guards: [canWear, needsArgs(removeSays.what())],
  run({ actor, args }) {
    const candidates = [...wornBy(actor).values()];
    const missing = (noun: string): Message => removeSays.notWorn({ noun });
    for (const item of findMany(args, { actor, candidates, missing })) {
      act(actor, removeSays.you({ item }), removeSays.others({ actor, item }));
      takeOff(actor, item);
    }
  },
});

const equipment = defineCommand({
  name: "equipment",
  aliases: ["eq"],
  topic: "things",
  help: "Lists what you are wearing.",
  guards: [canWear],
  run({ actor }) {
    const worn = [...wornBy(actor)].filter(([, item]) => canSee(actor, item));
    if (worn.length === 0) actor.tell(equipmentSays.nothing());
    for (const [slot, item] of worn)
      actor.tell(
        equipmentSays.entry({ slot: capitalized(plainWords(actor, slotLabel(slot))), item }),
      );
  },
});

export const equipmentCommands: readonly Command[] = [wear, remove, equipment];
