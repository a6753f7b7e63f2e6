import type { Module } from "../module.ts";
import { area } from "./commands/area.ts";
import { bindingCommands } from "./commands/binding-commands.ts";
import { create } from "./commands/create.ts";
import { destroy } from "./commands/destroy.ts";
import { door } from "./commands/door.ts";
import { examine } from "./commands/examine.ts";
import { exitCommands } from "./commands/exit-commands.ts";
import { find } from "./commands/find.ts";
import { flag } from "./commands/flag.ts";
import { historyCommands } from "./commands/history-commands.ts";
import { kind } from "./commands/kind.ts";
import { set } from "./commands/set.ts";
import { trace } from "./commands/trace.ts";
import { wordingCommands } from "./commands/wording-commands.ts";
import { noteWhatIsCarriedOff } from "./editing/placements.ts";
import { buildingHelp } from "./help-topic.ts";

export const building: Module = {
  commands: [
    area,
    ...exitCommands,
    door,
    ...wordingCommands,
    kind,
    create,
    destroy,
    set,
    flag,
    ...bindingCommands,
    find,
    examine,
    trace,
    ...historyCommands,
  ],
  helpTopics: [buildingHelp],
  listen: noteWhatIsCarriedOff,
};
