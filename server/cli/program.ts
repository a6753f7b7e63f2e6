import { Command } from "commander";
import { VERSION } from "../hosting/package/package-info.ts";
import { addBackup } from "./commands/backup.ts";
import { addCheck } from "./commands/check.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addExport } from "./commands/export.ts";
import { addImport } from "./commands/import.ts";
import { addInit } from "./commands/init.ts";
import { addMap } from "./commands/map.ts";
import { addMessages } from "./commands/messages.ts";
import { addPlan } from "./commands/plan.ts";
import { addPlay } from "./commands/play.ts";
import { addRestore } from "./commands/restore.ts";
import { addTest } from "./commands/run-tests.ts";
import { addSchema } from "./commands/schema.ts";
import { addStart } from "./commands/start.ts";
import { forgetBlankSettings } from "./options/environment.ts";
import { describeFailure } from "./output/describe-failure.ts";
import { exitWhenFlushed, tellOperator } from "./output/print.ts";
import { StoodDown } from "./running/standby.ts";

const program = new Command("hearthwild")
  .description("A crash-proof MUD engine and server, played in the browser")
  .version(VERSION)
  // A mistyped flag is quoted with its value.
  .configureOutput({
    outputError: (text, write) => write(text.replace(/(postgres(ql)?:\/\/).*[^'\n]/gi, "$1…")),
  })
  .showHelpAfterError("Add --help to see how the command is used.");

addStart(program);
addPlay(program);
addPlan(program);
addCheck(program);
addMap(program);
addExport(program);
addBackup(program);
addRestore(program);
addDoctor(program);
addImport(program);
addSchema(program);
addMessages(program);
addInit(program);
addTest(program);

try {
  forgetBlankSettings(process.env);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StoodDown)) {
    tellOperator(describeFailure(error));
    process.exitCode = 1;
  }
}
await exitWhenFlushed();
