import type { Module } from "../../engine/modules/module.ts";
import { alias, moveOldAliases, unalias } from "./aliases.ts";
import { Connected } from "./connecting.ts";
import { help } from "./help.ts";
import { playerCommands } from "./player-commands.ts";
export const players: Module = {
  commands: [...playerCommands, alias, unalias, help],
  listen: (on) => on(Connected, ({ player }) => moveOldAliases(player)),
};
