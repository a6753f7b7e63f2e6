import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { askForMore } from "../../engine/commands/unfinished.ts";
import { filterAlike } from "../../engine/core/alike.ts";
import { ownerOf, Part } from "../../engine/core/part.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { act } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { handOn } from "../characters/hand-on.ts";
import { cutsAt, type Halves, isFloor } from "../matching/clauses.ts";
import { meantPart } from "../matching/find-part.ts";
import { labelOf } from "../matching/labels.ts";
import { findMany } from "../matching/matcher.ts";
import { isLiteral } from "../matching/meaning.ts";
import { Scope } from "../matching/scope.ts";
import type { Search } from "../matching/search.ts";
import {
  askIfCutOff,
  cutsBeforeName,
  namesSomething,
  type Split,
  splitNames,
} from "../matching/two-names.ts";
import { carrySays, dropSays, getSays, putSays } from "./carrying-sentences.ts";
import { holderOf } from "./compartments.ts";
import { Container } from "./container.ts";
import { containers, findPlaceToPut } from "./find-holder.ts";
import { handleEach } from "./handle-each.ts";
import { inventoryEvent } from "./inventory-view.ts";
import { askToHandle, Dropped, Taken } from "./item-events.ts";
import { isPortable, isSlotOf, toPartWith, toTake } from "./item-searches.ts";
import { hasInside } from "./storage.ts";
import { moveIntoPart } from "./stowing.ts";
import { listThings } from "./thing-list.ts";
import { use } from "./use-command.ts";

// Not for players: the parser's words.
const INTO = ["back into", "back in", "back on", "down on", "into", "inside", "in", "onto", "on"];

const get = defineCommand({
  name: "get",
  aliases: ["take", "pick up", "grab", "take out", "get out"],
  usage: ["get THING from CONTAINER", "get THING"],
  topic: "things",
  help: "Picks something up. Try `get all`, or see `help naming` for other ways to say what.",
  guards: [needsArgs(getSays.what())],
  run({ world, actor, room, args }) {
    const search = toTake(actor);
    handleEach(actor, findMany(withSourceSpeltOut(args, search), search), (item) => {
      const place = holderOf(item);
      const holder = place?.has(Container) ? place : item.parent;
      if (place === actor) return getSays.already({ item: the(item) });
      if (!isPortable(item)) return getSays.cannot({ item: the(item) });
      askToHandle(actor, "get", item);
      const refusal = item.moveTo(actor);
      if (refusal !== undefined) return refusal;
      if (holder && holder !== room) {
        const own = getSays.youFrom({ item, container: labelOf(holder, actor) });
        act(actor, own, getSays.othersFrom({ actor, item, container: labelOf(holder) }));
      } else act(actor, getSays.you({ item }), getSays.others({ actor, item }));
      world.events.publish(Taken, { actor, item }, [item, actor]);
    });
  },
});

const drop = defineCommand({
  name: "drop",
  aliases: ["put down"],
  usage: "drop THING",
  topic: "things",
  help: "Puts down something that you carry. `drop all` keeps what you are wearing.",
  guards: [needsArgs(dropSays.what())],
  run(context) {
    const { world, actor, room, args } = context;
    const [what, where] = splitDestination(actor, args);
    if (where !== undefined && !isFloor(where, languageOf(world)))
      return handOn(context, "put", args);
    const items = findMany(what, { ...toPartWith(actor), nothing: dropSays.nothing() });
    handleEach(actor, items, (item) => {
      askToHandle(actor, "drop", item);
      const refusal = item.moveTo(room);
      if (refusal !== undefined) return refusal;
      act(actor, dropSays.you({ item }), dropSays.others({ actor, item }));
      world.events.publish(Dropped, { actor, item }, [item, actor]);
    });
  },
});

const put = defineCommand({
  name: "put",
  usage: "put THING in CONTAINER",
  topic: "things",
  help: "Puts something that you carry into a container.",
  guards: [needsArgs(putSays.what())],
  run(context) {
    const { world, actor, args } = context;
    const [what, where] = splitDestination(actor, args, containers(actor));
    if (where === undefined) askForMore(putSays.where(), "in");
    if (isFloor(where, languageOf(world))) return handOn(context, "drop", what);
    if (isSlotOf(actor, where) && !meantPart(actor, where)?.has(Container))
      return handOn(context, "wear", what);
    const items = findMany(what, toPartWith(actor));
    const container = findPlaceToPut(actor, where, items);
    const others = items.length > 1 ? items.filter((each) => each !== ownerOf(container)) : items;
    handleEach(actor, others, (item) => {
      askToHandle(actor, "put", item);
      const own = putSays.you({ item, container: labelOf(container, actor) });
      act(actor, own, putSays.others({ actor, item, container: labelOf(container) }));
      return container instanceof Part ? moveIntoPart(item, container) : item.moveTo(container);
    });
  },
});

const inventory = defineCommand({
  name: "inventory",
  aliases: ["i"],
  topic: "things",
  quiet: true,
  help: "Lists what you are carrying.",
  run({ actor }) {
    const things = visibleTo(actor, actor.children);
    actor.tell(
      things.length === 0 ? carrySays.nothing() : carrySays.list({ things: listThings(things) }),
    );
    actor.send(inventoryEvent(actor));
  },
});

export const carryingCommands: readonly Command[] = [get, drop, put, inventory, use];

/** Reads "coin sack" as "coin from sack", where a sack has a coin in it. "All sack" is what it holds, and "all sacks" the sacks. */
function withSourceSpeltOut(args: string, search: Search): string {
  const { actor, candidates } = search;
  const [first, rest] = firstWord(args);
  if (rest === "") return args;
  const from = smallWords(languageOf(actor.world), "from");
  askIfCutOff(args, from, search);
  if (cutsAt(args, from).length > 0) return args;
  // Not for players: the parser's words.
  const spelt = ([what, where]: Halves): string => `${what} from ${where}`;
  const isAll = meantBy(languageOf(actor.world), first, ["all", "everything"]);
  if (isAll && isLiteral(rest, new Scope(actor, filterAlike(candidates, hasInside))))
    return spelt([first, rest]);
  if (namesSomething(args, search)) return args;
  const readings = cutsBeforeName(args).map(spelt);
  return readings.find((reading) => namesSomething(reading, search)) ?? args;
}

/** With no search for it, a destination needs its preposition. */
function splitDestination(actor: Thing, args: string, places?: Search): Split {
  const into = smallWords(languageOf(actor.world), ...INTO);
  return splitNames(args, into, toPartWith(actor), places);
}
