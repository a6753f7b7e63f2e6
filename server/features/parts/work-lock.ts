import { runChain } from "../../engine/chains/run-chain.ts";
import type { Wrapper } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { act } from "../../engine/text/announce.ts";
import { requireKey } from "../items/door-commands.ts";
import { Opened } from "../items/item-events.ts";
import { Lockable } from "../items/lockable.ts";
import { labelOf } from "../matching/find-part.ts";
import { meantPart, splitArgs } from "./meant-part.ts";
import { partSays } from "./part-sentences.ts";

const OUTCOMES = {
  open: { closed: false, locked: false },
  close: { closed: true, locked: false },
  lock: { closed: true, locked: true },
  unlock: { closed: true, locked: false },
} as const;

/** Lets one of the verbs for doors work on a part that is `lockable`. */
export function workLock(verb: keyof typeof OUTCOMES): Wrapper {
  return (context, next) => {
    const { actor } = context;
    const [typed, key] = splitArgs(context, "with", "using");
    const target = meantPart(actor, typed);
    if (!target) return next();

    const [part, own] = [labelOf(target), labelOf(target, actor)];
    const lock = target.find(Lockable) ?? refuse(partSays.cannot({ verb, part: own }));
    const { locked } = lock.state;
    const isShut = lock.state.closed || locked;
    const isDone = { open: !isShut, close: isShut, lock: locked, unlock: !locked }[verb];
    if (isDone) refuse(partSays.already({ verb, part }));
    if (verb === "open" && locked) refuse(partSays.locked({ part }));
    if (verb === "lock" && !isShut) refuse(partSays.closeFirst({ part: own }));
    if (verb === "lock" || verb === "unlock") requireKey(actor, lock, key);

    lock.update(OUTCOMES[verb]);
    act(actor, partSays.youWork({ verb, part: own }), partSays.otherWorks({ actor, verb, part }));
    if (verb !== "open") return;
    const deed = { actor, item: target.owner };
    target.hear(Opened, deed);
    runChain(target, "opened", deed);
  };
}
