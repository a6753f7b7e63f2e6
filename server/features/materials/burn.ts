import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { defineRequest } from "../../engine/core/events.ts";
import { ownerOf, type Part, partIf } from "../../engine/core/part.ts";
import { seesAsItIs } from "../../engine/core/perception.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { act } from "../../engine/text/announce.ts";
import { findPart } from "../matching/find-part.ts";
import { labelOf } from "../matching/labels.ts";
import { findOne } from "../matching/matcher.ts";
import { withinReach } from "../matching/searches.ts";
import { canSuffer, harmOf, worsen } from "./harms.ts";
import { burnSays } from "./material-sentences.ts";
import { piecesOf } from "./pieces.ts";

/** Asks the Thing and the actor before `burn`. A game that wants a tinderbox for it cancels this. */
export const Burning = defineRequest<{
  readonly actor: Thing;
  readonly thing: Thing;
  /** The part of it that the flame is held to, if it is only a part. */
  readonly part?: Part;
}>("burning");

export const burn = defineCommand({
  name: "burn",
  usage: "burn THING",
  topic: "things",
  help: "Holds a flame to something. Wood chars, wax melts, and iron takes no notice.",
  guards: [needsArgs(burnSays.what())],
  run({ world, actor, args }) {
    const fuelIn = (thing: Thing): Thing | Part =>
      (seesAsItIs(actor, thing) && piecesOf(thing).find(harmByFlame)) || thing;
    const prefer = [(thing: Thing): boolean => harmByFlame(fuelIn(thing)) !== undefined];
    const search = { ...withinReach(actor), prefer, isFinal: true };
    const target = findPart(actor, args) ?? fuelIn(findOne(args, search));
    const [owner, part] = [ownerOf(target), partIf(target)];
    const refusal = world.events.request(Burning, { actor, thing: owner, part }, [owner, actor]);
    if (refusal !== undefined) refuse(refusal);

    const thing = labelOf(target);
    const harm = harmByFlame(target);
    if (!harm) refuse(burnSays.wont({ thing }));
    if (harmOf(target, "wet") > 0) refuse(burnSays.tooWet({ thing }));
    const look = worsen(target, harm) ?? refuse(burnSays.noMore({ thing }));
    act(actor, burnSays.you({ thing, look }), burnSays.other({ actor, thing, look }));
  },
});

function harmByFlame(target: Thing | Part): string | undefined {
  return ["melt", "burn"].find((harm) => canSuffer(target, harm));
}
