import type { Wrapper } from "../../engine/commands/command.ts";
import type { Part } from "../../engine/core/part.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import { asReason } from "../../engine/core/reasons.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { act } from "../../engine/text/announce.ts";
import { the } from "../../engine/text/the.ts";
import { categoryOf } from "../characters/category.ts";
import { toPartWith } from "../items/carrying-commands.ts";
import { contentsOfPart } from "../items/compartments.ts";
import { Container } from "../items/container.ts";
import { handleEach } from "../items/handle-each.ts";
import { Taken } from "../items/item-events.ts";
import { labelOf } from "../matching/find-part.ts";
import { findMany } from "../matching/matcher.ts";
import { meantPart, splitArgs } from "./meant-part.ts";
import { partSays } from "./part-sentences.ts";
import { moveIntoPart, whyShutPart } from "./stowing.ts";

/** `put coin in desk's drawer`. */
export const putInPart: Wrapper = (context, next) => {
  const { actor } = context;
  const [what, where] = splitArgs(context, "in", "into", "inside", "on");
  const target = meantPart(actor, where);
  if (!target) return next();

  requireOpen(target);
  const [part, own] = [labelOf(target), labelOf(target, actor)];
  const items = findMany(what, toPartWith(actor));
  const others = items.length > 1 ? items.filter((each) => each !== target.owner) : items;
  handleEach(actor, others, (item) => {
    act(actor, partSays.youPut({ item, part: own }), partSays.otherPuts({ actor, item, part }));
    return moveIntoPart(item, target);
  });
};

/** `get coin from desk's drawer`. */
export const takeFromPart: Wrapper = (context, next) => {
  const { world, actor } = context;
  const [what, where] = splitArgs(context, "from", "out of", "in");
  const source = meantPart(actor, where);
  if (!source) return next();

  requireOpen(source);
  const [part, own] = [labelOf(source), labelOf(source, actor)];
  const candidates = visibleTo(actor, contentsOfPart(source));
  if (candidates.length === 0) refuse(partSays.empty());
  const items = findMany(what, {
    actor,
    candidates,
    missing: (noun) => partSays.notInside({ noun, part: own }),
  });
  handleEach(actor, items, (item) => {
    if (categoryOf(item) !== "item")
      return asReason(world, partSays.notPortable({ item: the(item) }));
    const refusal = item.moveTo(actor);
    if (refusal !== undefined) return refusal;
    act(actor, partSays.youTake({ item, part: own }), partSays.otherTakes({ actor, item, part }));
    world.events.publish(Taken, { actor, item }, [item, actor]);
  });
};

function requireOpen(part: Part): void {
  const reason = part.has(Container)
    ? whyShutPart(part)
    : partSays.noContainer({ part: labelOf(part) });
  if (reason) refuse(reason);
}
