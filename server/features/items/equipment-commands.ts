import { type Command, defineCommand, type Guard } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { splitAt } from "../../engine/commands/parser.ts";
import { canSee } from "../../engine/core/perception.ts";
import { languageOf, plainWords } from "../../engine/core/readers.ts";
import { act } from "../../engine/text/announce.ts";
import { capitalized } from "../../engine/words/english.ts";
import { smallWords } from "../../engine/words/language.ts";
import { handOn } from "../characters/hand-on.ts";
import { findMany } from "../matching/matcher.ts";
import { splitNames } from "../matching/two-names.ts";
import { Equipped, putOn, slotsFor, takeOff, wornBy } from "./equipment.ts";
import { equipmentSays, placeOf, removeSays, slotLabel, wearSays } from "./equipment-sentences.ts";
import { handleEach } from "./handle-each.ts";
import { askToHandle } from "./item-events.ts";
import { isSlotOf, placeNamed, toRemove, toWear } from "./item-searches.ts";

const canWear: Guard = ({ actor }) => (actor.has(Equipped) ? undefined : wearSays.unable());

const wear = defineCommand({
  name: "wear",
  aliases: ["put on", "wield", "equip"],
  usage: "wear THING",
  topic: "things",
  help: "Puts on or wields something that you carry.",
  guards: [canWear, needsArgs(wearSays.what())],
  run({ world, actor, verb, args }) {
    const [what, where] = splitAt(args, smallWords(languageOf(world), "on", "in"));
    const isPlaced = where !== undefined && isSlotOf(actor, where);
    const wanted = isPlaced ? placeNamed(actor, where) : undefined;
    handleEach(actor, findMany(isPlaced ? what : args, toWear(actor, verb === "wield")), (item) => {
      askToHandle(actor, "wear", item);
      const places = slotsFor(item).map(placeOf);
      // A sword that also fits the other hand goes there only when that is asked for.
      const usual = verb === "wield" || places[0] === "wield" ? "wield" : undefined;
      const place = [wanted, usual].find((each) => each !== undefined && places.includes(each));
      if (place === "wield")
        act(actor, wearSays.youWield({ item }), wearSays.othersWield({ actor, item }));
      else act(actor, wearSays.you({ item }), wearSays.others({ actor, item }));
      return putOn(actor, item, place);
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
  run(context) {
    const { world, actor, args } = context;
    const search = toRemove(actor);
    const [what, where] = splitNames(args, smallWords(languageOf(world), "from"), search);
    if (where !== undefined && !isSlotOf(actor, where)) return handOn(context, "get", args);
    handleEach(actor, findMany(what, search), (item) => {
      askToHandle(actor, "remove", item);
      act(actor, removeSays.you({ item }), removeSays.others({ actor, item }));
      takeOff(actor, item);
    });
  },
});

const equipment = defineCommand({
  name: "equipment",
  aliases: ["eq"],
  topic: "things",
  quiet: true,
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
