import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { splitAt, splitPair } from "../../engine/commands/parser.ts";
import { onceForAlike } from "../../engine/core/alike.ts";
import { ownerOf, Part, partIf } from "../../engine/core/part.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { act } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { smallWords } from "../../engine/words/language.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { categoryOf } from "../characters/category.ts";
import { labelOf, meantPart, partCalled } from "../matching/find-part.ts";
import { findAll, findMany, findOne, type Search } from "../matching/matcher.ts";
import { parsePhrase } from "../matching/phrase.ts";
import { carried, nearby, withinReach } from "../matching/searches.ts";
import { carrySays, dropSays, getSays, putSays, useSays } from "./carrying-sentences.ts";
import { isWorn } from "./equipment.ts";
import { findOpenHolder, findPlaceToPut } from "./find-holder.ts";
import { handleEach } from "./handle-each.ts";
import { inventoryEvent } from "./inventory-view.ts";
import { Dropped, Taken, Used } from "./item-events.ts";
import { isShut } from "./lockable.ts";
import { contentsInReach } from "./storage.ts";
import { moveIntoPart } from "./stowing.ts";
import { listThings } from "./thing-list.ts";

const get = defineCommand({
  name: "get",
  aliases: ["take", "pick up", "grab"],
  usage: ["get THING from CONTAINER", "get THING"],
  topic: "things",
  help: "Picks something up. Try `get all`, or for one of several `get 2.THING`.",
  guards: [needsArgs(getSays.what())],
  run({ world, actor, args }) {
    const inRoom = { ...nearby(actor), inAll: onceForAlike(isPortable) };
    const hasNoSource = !args.includes(" ") || findAll(args, inRoom).length > 0;
    const [what, where] = hasNoSource ? [args, undefined] : splitSource(actor, args);
    const container = where === undefined ? undefined : findOpenHolder(actor, where);
    const items = container
      ? findSome(what, inside(actor, container), getSays.nothingInside())
      : findSome(what, inRoom, getSays.nothingHere());
    handleEach(actor, items, (item) => {
      const refusal = isPortable(item) ? item.moveTo(actor) : getSays.cannot({ item: the(item) });
      if (refusal !== undefined) return refusal;
      if (container) {
        const own = getSays.youFrom({ item, container: labelOf(container, actor) });
        act(actor, own, getSays.othersFrom({ actor, item, container: labelOf(container) }));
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
  run({ world, actor, room, args }) {
    const items = findSome(args, toPartWith(actor), dropSays.nothing());
    handleEach(actor, items, (item) => {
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
  run({ world, actor, args }) {
    const [what, where] = splitPair(
      args,
      smallWords(languageOf(world), "in", "into", "inside", "on"),
    );
    if (where === undefined) refuse(putSays.where());
    const items = findMany(what, toPartWith(actor));
    const container = findPlaceToPut(actor, where);
    const others = items.length > 1 ? items.filter((each) => each !== ownerOf(container)) : items;
    handleEach(actor, others, (item) => {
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
  help: "Lists what you are carrying.",
  run({ actor }) {
    const things = visibleTo(actor, actor.children);
    actor.tell(
      things.length === 0 ? carrySays.nothing() : carrySays.list({ things: listThings(things) }),
    );
    actor.send(inventoryEvent(actor));
  },
});

const use = defineCommand({
  name: "use",
  usage: ["use THING on THING", "use THING"],
  topic: "things",
  help: "Uses something, if it has a use.",
  guards: [needsArgs(useSays.what())],
  run({ world, actor, args }) {
    const [what, onWhat] = splitAt(args, smallWords(languageOf(world), "on", "with"));
    const find = (typed: string): Thing | Part =>
      meantPart(actor, typed) ?? findOne(typed, withinReach(actor));
    const [used, aim] = [find(what), onWhat === undefined ? undefined : find(onWhat)];
    const [item, part, targetPart] = [ownerOf(used), partIf(used), partIf(aim)];
    let isHandled = false;
    const handled = (): void => {
      isHandled = true;
    };
    const deed = { actor, item, part, target: aim && ownerOf(aim), targetPart, handled };
    for (const named of [part, targetPart]) named?.hear(Used, deed);
    world.events.publish(Used, deed, part ? [actor] : [item, actor]);
    if (!isHandled) actor.tell(useSays.nothing());
  },
});

export const carryingCommands: readonly Command[] = [get, drop, put, inventory, use];

/** What the actor carries, where "all" leaves out what is worn. */
export function toPartWith(actor: Thing): Search {
  return { ...carried(actor), inAll: (item) => !isWorn(item) };
}

/** Reads "coin from sack", and "coin sack" too where an open sack has a coin in it. */
function splitSource(actor: Thing, args: string): [what: string, where: string | undefined] {
  const prepositions = smallWords(languageOf(actor.world), "from", "out of", "in");
  const [what, where] = splitPair(args, prepositions);
  const part = partCalled(actor, where ?? "");
  const candidates = (part ? [part] : findAll(where ?? "", withinReach(actor)))
    .filter((holder) => !isShut(holder))
    .flatMap(contentsInReach);
  const isThere =
    candidates.length > 0 && findAll(what, { ...carried(actor), candidates }).length > 0;
  return isThere ? [what, where] : splitAt(args, prepositions);
}

/** As `findMany`, with a refusal of its own for a bare "all" that finds nothing. */
function findSome(typed: string, search: Search, nothing: Message): readonly Thing[] {
  const { words, count } = parsePhrase(typed, languageOf(search.actor.world));
  const isBareAll = count === "all" && words.length === 0;
  return findMany(typed, isBareAll ? { ...search, missing: () => nothing } : search);
}

function isPortable(thing: Thing): boolean {
  return categoryOf(thing) === "item";
}

function inside(actor: Thing, container: Thing | Part): Search {
  return {
    actor,
    candidates: contentsInReach(container),
    missing: (noun) => getSays.notInside({ noun, container: labelOf(container, actor) }),
  };
}
