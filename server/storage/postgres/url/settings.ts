import { userInfo } from "node:os";
import { badUrl } from "./bad-url.ts";
import { type Endpoint, endpointsOf } from "./endpoints.ts";
import {
  CHOICES,
  type Parameter,
  type Parameters,
  UNSUPPORTED,
  VARIABLES,
  WITHOUT_EFFECT,
} from "./parameters.ts";
import { splitUrl } from "./split-url.ts";

const CONNECT_SECONDS = 10;
const DAY_SECONDS = 86_400;

/** What a URL and the environment ask for. It holds passwords, so it is never logged. */
export interface Settings {
  readonly given: Parameters;
  /** Those of `given` that the URL has itself. */
  readonly inUrl: Parameters;
  readonly env: NodeJS.ProcessEnv;
  readonly endpoints: readonly Endpoint[];
  readonly user: string;
  readonly database: string;
  /** For each endpoint. 0 is no limit. */
  readonly connectMs: number;
  /** The names of what was asked for in vain. */
  readonly ignored: readonly string[];
}

/** Reads no file, and connects to nothing. @throws SetupError */
export function readSettings(url: string, env: NodeJS.ProcessEnv = process.env): Settings {
  const written = splitUrl(url);
  const inUrl: Parameters = Object.fromEntries(written);
  const inEnv = Object.entries(VARIABLES).map(([name, variable]) => [
    name,
    (variable && env[variable]) || undefined,
  ]);
  const given: Parameters = { ...Object.fromEntries(inEnv), ...inUrl };
  refuseUnsupported(written);
  refuseUnknownChoices(given, inUrl);

  const user = given.user ?? (env.USER || userInfo().username);
  const unknown = [...written.keys()]
    .filter((name) => !Object.hasOwn(VARIABLES, name) && !WITHOUT_EFFECT.test(name))
    // It may be what follows an & in a password.
    .map((name) => (/[?&](ssl)?password=/.test(url) ? "a parameter" : name));
  return {
    given,
    inUrl,
    env,
    endpoints: endpointsOf(given),
    user,
    database: given.dbname ?? user,
    connectMs: connectSeconds(given) * 1000,
    ignored: [...unknown, ...["PGSERVICE", "PGREQUIREPEER"].filter((name) => env[name])],
  };
}

function refuseUnsupported(written: ReadonlyMap<string, string>): void {
  for (const pair of written)
    for (const pattern of UNSUPPORTED) {
      const [found] = pattern.exec(pair.join("=")) ?? [];
      if (found)
        throw badUrl(
          `Hearthwild does not support ${found}`,
          "Leave it out, and put the host, the user and any sslmode in the URL itself.",
        );
    }
}

function refuseUnknownChoices(given: Parameters, inUrl: Parameters): void {
  for (const [name, choices] of Object.entries(CHOICES) as [Parameter, string[]][]) {
    const value = given[name];
    if (value === undefined || choices.includes(value)) continue;
    throw badUrl(
      `${inUrl[name] ? `its ${name}` : `the variable ${VARIABLES[name]}`} has an unknown value`,
      `Give one of ${choices.join(", ")}.`,
    );
  }
}

function connectSeconds({ connect_timeout: seconds }: Parameters): number {
  if (seconds === undefined) return CONNECT_SECONDS;
  if (/^\s*[+-]?\d+\s*$/.test(seconds)) return Math.min(Math.max(Number(seconds), 0), DAY_SECONDS);
  throw badUrl(
    "connect_timeout (or PGCONNECT_TIMEOUT) is no whole number",
    "Give it in seconds, with no unit.",
  );
}
