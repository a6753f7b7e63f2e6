import { z } from "zod";
import { bindingsOn } from "../../engine/chains/chain.ts";
import { defineHandler } from "../../engine/chains/handler.ts";
import { provide } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Module } from "../../engine/modules/module.ts";
import { marks } from "../../engine/schema/marks.ts";
import { varsByArea } from "../../features/vars/vars.ts";
import { FurtherRows, type Row } from "../building/commands/examine.ts";
import { mayEdit } from "../building/editing/ownership.ts";
import { isResting, troubleOf } from "./faults.ts";
import { scriptsHelp } from "./help-topic.ts";
import { resumeScript, runScript } from "./run-script.ts";
import { scriptsIn } from "./script.ts";
import { scriptCommand } from "./script-command.ts";
import { syntaxFaultIn } from "./syntax.ts";
import { Resume, Wait } from "./waits.ts";

const LONGEST_CODE = 20_000;

const scriptHandler = defineHandler({
  name: "script",
  summary: "Runs JavaScript, with self, actor, item, room and words. See `help scripts`",
  args: {
    code: z
      .string()
      .max(LONGEST_CODE)
      .describe("JavaScript. It may return true to end the chain, or false if it did not apply")
      .register(marks, { syntax: syntaxFaultIn }),
    area: z
      .string()
      .register(marks, { refersTo: "area", isHome: true, isServers: true })
      .optional(),
  },
  run: runScript,
});

export const scripting: Module = {
  handlers: [scriptHandler],
  behaviors: [Wait],
  commands: [scriptCommand],
  helpTopics: [scriptsHelp],
  provides: [provide(Resume, resumeScript), provide(FurtherRows, scriptRows)],
};

/** A builder reads the vars of the areas that they may edit. */
function scriptRows(builder: Thing, thing: Thing): Row[] {
  const { world } = thing;
  const vars = Object.entries(varsByArea(thing)).filter(([area]) => mayEdit(builder, area));
  const waits = thing.findAll(Wait).flatMap((wait) => {
    const ticks = wait.ticksUntil("end");
    return ticks === undefined ? [] : `${wait.state.label} in ${(ticks * world.tickMs) / 1000}s`;
  });
  const faults = bindingsOn(thing).flatMap((binding) =>
    scriptsIn([binding]).flatMap((script): Row[] => {
      const trouble = troubleOf(world, script);
      const rest = isResting(world, script) ? " It is resting." : "";
      return trouble ? [["last fault", `Its ${binding.on} script ${trouble.message}${rest}`]] : [];
    }),
  );
  return [
    ...vars.map(([area, values]): Row => [`vars of ${area || "the game"}`, JSON.stringify(values)]),
    ["waits", waits.join(", ")],
    ...faults,
  ];
}
