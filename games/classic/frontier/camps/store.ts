import {
  type Command,
  createApart,
  defineCommand,
  findMany,
  findOne,
  handleEach,
  listThings,
  type Message,
  needsArgs,
  refuse,
  type Search,
  showThing,
  type Thing,
  text,
  toPartWith,
  tryDeed,
  type Wrapper,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { campOf, updateCamp } from "./camp.ts";

/** What is in a bag counts too. */
export const STORE_SIZE = 12;

/** It lies apart from the world, where no other hand, fire or builder can reach it. */
export function storeOf({ world, id }: Thing): Thing | undefined {
  const { store } = campOf(world, id);
  return store === undefined ? undefined : world.things.need(store);
}

export function describeStore(owner: Thing): Message {
  const things = storeOf(owner)?.children ?? [];
  if (things.length === 0) return `Its store is empty, and has room for ${STORE_SIZE} things.`;
  return text`Its store holds ${listThings(things)} (${countOf(things)} of ${STORE_SIZE}).`;
}

function countOf(things: readonly Thing[]): number {
  return things.reduce((count, { children }) => count + 1 + countOf(children), 0);
}

/** A torch would burn away in there, with nobody to be told. */
function holdsFlame({ behaviors, children }: Thing): boolean {
  const isLit = behaviors.some(({ type, state }) => type.name === "hearthwild.lamp" && state.lit);
  return isLit || children.some(holdsFlame);
}

function isAtOwnCamp({ world, id, parent }: Thing): boolean {
  const { tent } = campOf(world, id);
  return tent !== undefined && world.things.find(tent)?.parent === parent;
}

function inStore(actor: Thing, store: Thing): Search {
  const missing = (): string => "Your store has no such thing.";
  return { actor, candidates: store.children, missing, nothing: "Your store is empty." };
}

/** At one's own camp, `look` tries the store if nothing in sight fits. */
export const lookInStore: Wrapper = ({ world, actor, args }, next) => {
  const store = args !== "" && isAtOwnCamp(actor) ? storeOf(actor) : undefined;
  if (!store) return next();
  const reason = tryDeed(world, () => void next());
  if (reason === undefined) return;
  showThing(actor, findOne(args, { ...inStore(actor, store), missing: () => reason }));
};

function openStore(owner: Thing): Thing {
  if (!isAtOwnCamp(owner)) refuse("You can do that only at your own camp.");
  if (isFighting(owner)) refuse("Not in the middle of a fight.");
  const store =
    storeOf(owner) ??
    createApart(owner.world, "fixture", { name: "a camp's store", behaviors: { container: {} } });
  updateCamp(owner, { store: store.id });
  return store;
}

const stash = defineCommand({
  name: "stash",
  usage: "stash THING",
  topic: "exploring",
  givesWay: true,
  help: `Puts something in the store at your camp, which holds ${STORE_SIZE} things and is closed to everyone else. \`camp\` lists them.`,
  guards: [needsArgs("Stash what?")],
  run({ actor, args }) {
    const store = openStore(actor);
    const search = toPartWith(actor);
    const missing = (noun: string): Message =>
      /^(gold|coins?|gold coins?)$/.test(noun)
        ? "Loose gold would go astray. Put it in a bag, and stash that."
        : search.missing(noun);
    handleEach(actor, findMany(args, { ...search, missing }), (item) => {
      if (countOf([...store.children, item]) > STORE_SIZE)
        return `The store holds only ${STORE_SIZE} things, counting what is in bags.`;
      if (holdsFlame(item)) return "Nothing that is alight goes in the store. Put it out first.";
      const reason = item.moveTo(store);
      if (reason === undefined) actor.tell(text`You stash ${item}.`);
      return reason;
    });
  },
});

const unstash = defineCommand({
  name: "unstash",
  usage: "unstash THING",
  topic: "exploring",
  givesWay: true,
  help: "Takes something out of the store at your camp.",
  guards: [needsArgs("Unstash what?")],
  run({ actor, args }) {
    handleEach(actor, findMany(args, inStore(actor, openStore(actor))), (item) => {
      const reason = item.moveTo(actor);
      if (reason === undefined) actor.tell(text`You take ${item} from your store.`);
      return reason;
    });
  },
});

export const storeCommands: readonly Command[] = [stash, unstash];
