import { Option } from "commander";
import { DEFAULT_LIMITS, type Limits } from "../../hosting/limits/limits.ts";
import { readLimit } from "../../serving/options/read-limit.ts";
import { repeatable } from "./values.ts";

const PREFIX = "HEARTHWILD_LIMIT_";

export function limitOption(): Option {
  return new Option(
    "--limit <name=value>",
    `change a limit; may be repeated (env: ${PREFIX}FRAME_BYTES and so on)`,
  ).argParser(repeatable(String));
}

export const LIMITS_HELP = [
  "\nLimits, with their defaults:",
  ...Object.entries(DEFAULT_LIMITS).map(([name, value]) => `  ${name}=${value}`),
].join("\n");

/** The defaults, then the environment, then `preset`, then each `--limit`: the last one wins. */
export function resolveLimits(
  flags: readonly string[] = [],
  env: NodeJS.ProcessEnv = process.env,
  preset: Partial<Limits> = {},
): Limits {
  const fromEnv = Object.entries(env)
    .filter(([variable]) => variable.startsWith(PREFIX))
    .map(([variable, value = ""]) => readLimit(variable.slice(PREFIX.length), value, variable));
  const fromFlags = flags.map((flag) => {
    const [name = "", ...value] = flag.split("=");
    return readLimit(name, value.join("="), `--limit ${flag}`);
  });
  return Object.assign({}, DEFAULT_LIMITS, ...fromEnv, preset, ...fromFlags);
}
