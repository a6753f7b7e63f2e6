import { z } from "zod";
import { asList, oneOrMany } from "../schema/marks.ts";
import { clearFlag, flag, setFlag } from "./flags.ts";
import { defineHandler } from "./handler.ts";

/** The schema of whom a handler acts on. */
export const who = z.enum(["self", "actor"]);

export const stopHandler = defineHandler({
  name: "stop",
  summary: "Ends the chain",
  run: () => true,
});

export const setFlagHandler = defineHandler({
  name: "set_flag",
  summary: "Sets and clears flags. A quest keeps its progress on the actor",
  args: {
    who: who.default("self"),
    flag: oneOrMany(flag).optional(),
    clear: oneOrMany(flag).optional(),
  },
  run(context) {
    const subject = context[context.args.who];
    if (!subject) return false;
    for (const name of asList(context.args.clear)) clearFlag(subject, name);
    for (const written of asList(context.args.flag)) setFlag(subject, written);
  },
});
