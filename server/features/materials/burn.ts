import { defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { defineRequest } from "../../engine/core/events.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Part } from "../../engine/kinds/part.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { act } from "../../engine/text/announce.ts";
import { capitalized, definite } from "../../engine/text/english.ts";
import { text } from "../../engine/text/text.ts";
import { findPart, labelOf } from "../matching/find-part.ts";
import { findOne } from "../matching/matcher.ts";
import { withinReach } from "../matching/searches.ts";
import { wearOf, worsen } from "./harms.ts";

/** Asks the Thing and the actor before `burn`. A game that wants a tinderbox for it cancels this. */
export const Burning = defineRequest<{ readonly actor: Thing; readonly thing: Thing }>("burning");

export const burn = defineCommand({
  name: "burn",
  usage: "burn THING",
  topic: "things",
  help: "Holds a flame to something. Wood chars, wax melts, and iron takes no notice.",
  guards: [needsArgs("Burn what?")],
  run({ world, actor, args }) {
    const target = findPart(actor, args) ?? findOne(args, withinReach(actor));
    const thing = target instanceof Part ? target.owner : target;
    const name =
      target instanceof Part ? plainWords(actor, labelOf(target)) : definite(target.name);
    const refusal = world.events.request(Burning, { actor, thing }, [thing, actor]);
    if (refusal !== undefined) refuse(refusal);

    const melts = hasProperty(target, "fusible");
    if (!melts && !hasProperty(target, "flammable")) refuse(`${capitalized(name)} won't burn.`);
    if (wearOf(target, "wet") > 0) refuse(`${capitalized(name)} is too wet to burn.`);
    const look =
      worsen(target, melts ? "melt" : "burn") ?? refuse(`Fire can do no more to ${name}.`);
    act(
      actor,
      `You hold a flame to ${name}, and leave it ${look}.`,
      text`${actor} holds a flame to ${name}, and leaves it ${look}.`,
    );
  },
});
