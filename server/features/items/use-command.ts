import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { ownerOf, type Part, partIf } from "../../engine/core/part.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { smallWords } from "../../engine/words/language.ts";
import { handOn } from "../characters/hand-on.ts";
import { meantPart } from "../matching/find-part.ts";
import { findOne } from "../matching/matcher.ts";
import type { Search } from "../matching/search.ts";
import { withinReach } from "../matching/searches.ts";
import { splitNames } from "../matching/two-names.ts";
import { useSays } from "./carrying-sentences.ts";
import { Used } from "./item-events.ts";
import { Lockable } from "./lockable.ts";

export const use = defineCommand({
  name: "use",
  usage: ["use THING on THING", "use THING"],
  topic: "things",
  help: "Uses something, if it has a use. A key turns in the lock that it fits.",
  guards: [needsArgs(useSays.what())],
  run(context) {
    const { world, actor, args } = context;
    const reach = { ...withinReach(actor), isFinal: true };
    const inHand = { ...reach, prefer: [(item: Thing): boolean => item.parent === actor] };
    const [what, onWhat] = splitNames(args, smallWords(languageOf(world), "on", "with"), reach);
    const find = (typed: string, search: Search): Thing | Part =>
      meantPart(actor, typed) ?? findOne(typed, search);
    const [used, aim] = [
      find(what, inHand),
      onWhat === undefined ? undefined : find(onWhat, reach),
    ];
    const [item, part, targetPart] = [ownerOf(used), partIf(used), partIf(aim)];
    let isHandled = false;
    const handled = (): void => {
      isHandled = true;
    };
    const deed = { actor, item, part, target: aim && ownerOf(aim), targetPart, handled };
    for (const named of [part, targetPart]) named?.hear(Used, deed);
    world.events.publish(Used, deed, part ? [actor] : [item, actor]);
    if (isHandled) return;
    const lock = aim?.find(Lockable)?.state;
    if (!aim || lock?.key === undefined || !item.is(lock.key)) return actor.tell(useSays.nothing());
    // Not for players: the parser's words.
    const turned = `${targetPart ? onWhat : `#${ownerOf(aim).id}`} with #${item.id}`;
    handOn(context, lock.locked ? "unlock" : "lock", turned);
  },
});
