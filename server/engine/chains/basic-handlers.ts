import { z } from "zod";
import { asList, oneOrMany } from "../schema/marks.ts";
import { clearFlag, flag, setFlag } from "./flags.ts";
import { defineHandler } from "./handler.ts";

/** The schema of whom a handler acts on. */
export const who = z.enum(["self", "actor"]);

export const stopHandler = defineHandler({
  name: "stop",
  onlyWords: true,
  summary: "Ends the chain",
  run: () => true,
});

export const setFlagHandler = defineHandler({
  name: "set_flag",
  summary: "Sets and clears flags. A quest keeps its progress on the actor",
  args: {
    who: z
      .enum([...who.options, "owner"])
      .default("self")
      .describe("On a part, `self` is the part and `owner` is its Thing"),
    flag: oneOrMany(flag).optional(),
    clear: oneOrMany(flag).optional(),
  },
  run({ self, part, actor, args }) {
    const subject = { self: part ?? self, owner: self, actor }[args.who];
    if (!subject) return false;
    for (const name of asList(args.clear)) clearFlag(subject, name);
    for (const written of asList(args.flag)) setFlag(subject, written);
  },
});
