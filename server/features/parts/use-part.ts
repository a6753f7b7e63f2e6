import { runChain } from "../../engine/chains/run-chain.ts";
import type { Wrapper } from "../../engine/commands/command.ts";
import { Used } from "../items/item-events.ts";
import { findOne } from "../matching/matcher.ts";
import { withinReach } from "../matching/searches.ts";
import { meantPart, splitArgs } from "./meant-part.ts";
import { partSays } from "./part-sentences.ts";

/** `use statue's eye` and `use gem on statue's eye`, which reach the part and not the statue. */
export const usePart: Wrapper = (context, next) => {
  const { actor } = context;
  const [what, onWhat] = splitArgs(context, "on", "with");
  const part = meantPart(actor, onWhat ?? what);
  if (!part) return next();

  const tool = onWhat === undefined ? undefined : findOne(what, withinReach(actor));
  const item = tool ?? part.owner;
  let isHandled = false;
  const handled = (): void => {
    isHandled = true;
  };
  part.hear(Used, { actor, item, target: tool && part.owner, handled });
  const hasApplied =
    runChain(part, "used", { actor, item }) || (tool && runChain(tool, "used", { actor, item }));
  if (!hasApplied && !isHandled) actor.tell(partSays.noUse());
};
