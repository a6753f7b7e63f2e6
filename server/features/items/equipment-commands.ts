import { type Command, defineCommand, type Guard } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { act } from "../../engine/text/announce.ts";
import { capitalized } from "../../engine/text/english.ts";
import { styled, text } from "../../engine/text/text.ts";
import { findAll, findMany, type Search } from "../matching/matcher.ts";
import { carried, narrowed } from "../matching/searches.ts";
import { Equipped, isWorn, putOn, takeOff, Wearable, wornBy } from "./equipment.ts";
import { handleEach } from "./handle-each.ts";

const canWear: Guard = ({ actor }) =>
  actor.has(Equipped) ? undefined : "You have no way to wear anything.";

const wear = defineCommand({
  name: "wear",
  aliases: ["put on", "wield", "equip"],
  usage: "wear THING",
  topic: "things",
  help: "Puts on or wields something that you carry.",
  guards: [canWear, needsArgs("Wear what?")],
  run({ actor, args }) {
    const all: Search = { ...carried(actor), inAll: (item) => item.has(Wearable) };
    const unworn = narrowed(all, (item) => !isWorn(item));
    const search = findAll(args, unworn).length > 0 ? unworn : all;
    handleEach(actor, findMany(args, search), (item) => {
      const [own, seen] =
        item.find(Wearable)?.state.slot === "wield" ? ["wield", "wields"] : ["put on", "puts on"];
      act(actor, text`You ${own} ${item}.`, text`${actor} ${seen} ${item}.`);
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
  guards: [canWear, needsArgs("Remove what?")],
  run({ actor, args }) {
    const candidates = [...wornBy(actor).values()];
    const missing = (noun: string): string => `You are wearing no ${noun}.`;
    for (const item of findMany(args, { actor, candidates, missing })) {
      act(actor, text`You remove ${item}.`, text`${actor} removes ${item}.`);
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
    const worn = wornBy(actor);
    if (worn.size === 0) actor.tell("You are wearing nothing special.");
    for (const [slot, item] of worn)
      actor.tell(text`${styled("muted", `${capitalized(slot)}:`)} ${item}`);
  },
});

export const equipmentCommands: readonly Command[] = [wear, remove, equipment];
