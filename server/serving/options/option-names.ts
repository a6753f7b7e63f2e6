import type { SettingNames } from "../../engine/core/setting-error.ts";

/** What a program calls the settings that a cure may name. */
export const OPTION_NAMES: SettingNames = {
  game: "`game`",
  world: "`world`",
  data: "`data`",
  databaseUrl: "`databaseUrl`",
  replaceGame: "`replaceGame: true`",
  host: "`host`",
  port: "`port`",
  telnetPort: "`telnetPort`",
  telnetTlsPort: "`telnetTlsPort`",
  telnetTlsCert: "`telnetTlsCert`",
  telnetTlsKey: "`telnetTlsKey`",
};
