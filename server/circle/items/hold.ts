import type { Message, Search } from "hearthwild";
import {
  act,
  askToHandle,
  carried,
  defineCommand,
  findAll,
  findMany,
  handleEach,
  isWorn,
  needsArgs,
  putOn,
  slotsFor,
  type Thing,
  the,
  type Wrapper,
} from "hearthwild";
import { factOf } from "../facts/facts.ts";
import { POSITIONS } from "../facts/slots.ts";
import { isImported } from "../numbers/zones.ts";
import { gearSays, lightSays } from "./item-sentences.ts";

export const hold = defineCommand({
  name: "hold",
  usage: "hold THING",
  topic: "things",
  help: "Takes something that you carry in your free hand. A light shines while you hold it.",
  guards: [needsArgs(gearSays.holdWhat())],
  run: ({ actor, args }) => holdNamed(actor, args),
});

/** In Circle, `grab` is `hold`. Here it still picks up what is not carried. */
export const grabToHold: Wrapper = ({ world, actor, verb, args }, next) => {
  const isHold = verb === "grab" && isImported(world) && findAll(args, toHold(actor)).some(canHold);
  if (isHold) holdNamed(actor, args);
  else next();
};

/** @returns the reason, if it cannot be held. */
export function takeInHand(actor: Thing, item: Thing): Message | undefined {
  const slot = handFor(item);
  if (slot === undefined) return gearSays.cannotHold({ item: the(item) });
  askToHandle(actor, "wear", item);
  if (slot === POSITIONS.light && factOf(item, "val2") !== 0)
    act(actor, lightSays.youLight({ item }), lightSays.lights({ actor, item }));
  else act(actor, gearSays.youHold({ item }), gearSays.holds({ actor, item }));
  return putOn(actor, item, slot);
}

function holdNamed(actor: Thing, typed: string): void {
  handleEach(actor, findMany(typed, toHold(actor)), (item) => takeInHand(actor, item));
}

function toHold(actor: Thing): Search {
  return { ...carried(actor), prefer: [canHold], inAll: canHold };
}

function canHold(item: Thing): boolean {
  return handFor(item) !== undefined && !isWorn(item);
}

function handFor(item: Thing): string | undefined {
  return slotsFor(item).find((slot) => slot === POSITIONS.light || slot === POSITIONS.hold);
}
