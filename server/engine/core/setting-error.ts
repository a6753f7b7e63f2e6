import { SetupError } from "./setup-error.ts";

/** What the command calls the settings of a start. */
export const FLAG_NAMES = {
  game: "--game",
  world: "--world",
  data: "--data",
  databaseUrl: "DATABASE_URL (or --database-url)",
  replaceGame: "--replace-game",
  host: "--host or HOST",
  port: "--port",
  telnetPort: "--telnet-port",
  telnetTlsPort: "--telnet-tls-port",
  telnetTlsCert: "--telnet-tls-cert",
  telnetTlsKey: "--telnet-tls-key",
};

export type SettingNames = Readonly<typeof FLAG_NAMES>;

/** A mistake whose cure names a setting, which is a flag to the command and an option to `createServer`. */
export class SettingError extends SetupError {
  readonly #problem: string;
  readonly #cure: (names: SettingNames) => string;

  constructor(code: string, problem: string, cure: (names: SettingNames) => string) {
    super(code, problem, cure(FLAG_NAMES));
    this.#problem = problem;
    this.#cure = cure;
  }

  /** The same mistake, for someone who knows the settings by these names. */
  withNames(names: SettingNames): SetupError {
    return new SetupError(this.code, this.#problem, this.#cure(names));
  }
}
