import {
  act,
  announce,
  defineCommand,
  findOne,
  handOn,
  nearby,
  needsArgs,
  Player,
  refuse,
  roomByKey,
  spillAndDestroy,
  type Thing,
  the,
  toPartWith,
} from "hearthwild";
import { createGold, isPlayersCorpse } from "hearthwild/rpg";
import { hasBit } from "../facts/facts.ts";
import { entriesOf } from "../procedures/table/table.ts";
import { offeringSays as says } from "./sentences.ts";

export const sacrifice = defineCommand({
  name: "sacrifice",
  usage: "sacrifice CORPSE",
  topic: "fighting",
  help: "Offers a corpse to the gods, for a coin. What was in it is left on the ground.",
  guards: [needsArgs(says.sacrificeWhat())],
  run({ actor, room, args }) {
    const isCorpse = (thing: Thing): boolean => thing.is("corpse") && thing.parent === room;
    const prefer = [(thing: Thing): boolean => !isPlayersCorpse(thing)];
    const corpse = findOne(args, { ...nearby(actor), canActOn: isCorpse, prefer });
    if (!isCorpse(corpse)) refuse(says.onlyCorpses());
    if (isPlayersCorpse(corpse)) refuse(says.awaited());
    const names = { actor: the(actor), corpse: the(corpse) };
    act(actor, says.youSacrifice(names), says.sacrifices(names));
    if (corpse.children.length > 0) actor.tell(says.spills());
    spillAndDestroy(corpse, room);
    if (actor.has(Player)) createGold(1, actor);
  },
});

export const donate = defineCommand({
  name: "donate",
  usage: "donate THING",
  topic: "things",
  exact: true,
  help: "Sends something that you carry to the donation room, where anyone may take it.",
  guards: [needsArgs(says.donateWhat())],
  run(context) {
    const { world, actor, room, args } = context;
    const [key] = entriesOf(room, "donations").flatMap(({ rooms }) => rooms);
    const store = (key && roomByKey(world, key)) || refuse(says.noRoom());
    const item = findOne(args, { ...toPartWith(actor), isFinal: true });
    if (hasBit(item, "NODONATE")) refuse(says.unwanted({ item: the(item) }));
    // So curses and scripts have the say that they have over any drop.
    handOn(context, "drop", `#${item.id}`);
    if (!item.exists || item.parent !== room || room === store) return;
    announce(room, says.vanishes({ item: the(item) }), { about: item });
    const refusal = item.moveTo(store);
    if (refusal !== undefined) refuse(refusal);
    announce(store, says.appears({ item }), { about: item });
  },
});
