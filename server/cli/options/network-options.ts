import { BlockList, isIPv6 } from "node:net";
import { type Command, Option } from "commander";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Limits, NO_RATE_LIMITS } from "../../hosting/limits/limits.ts";
import { DEFAULT_HOST } from "../../serving/running/listen.ts";
import type { TelnetSettings } from "../../serving/running/tls-settings.ts";
import { userPath } from "./environment.ts";
import { origin, proxyAddress, repeatable, wholeNumber } from "./values.ts";

export interface NetworkOptions extends TelnetSettings {
  readonly host: string;
  readonly port: number;
  readonly allowOrigin?: string[];
  readonly trustProxy?: string[];
  readonly rateLimits: boolean;
}

export function addNetworkOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--host <address>", "the address to listen on; 0.0.0.0 is all of them")
        .env("HOST")
        .default(DEFAULT_HOST),
    )
    .addOption(
      new Option("--port <n>", "the port to listen on; 0 picks a free one")
        .env("PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(4000),
    )
    .addOption(
      new Option("--telnet-port <n>", "also serve telnet, unencrypted; 0 picks a free port")
        .env("HEARTHWILD_TELNET_PORT")
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option("--telnet-tls-port <n>", "also serve telnet over TLS; 0 picks a free port")
        .env("HEARTHWILD_TELNET_TLS_PORT")
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option("--telnet-tls-cert <file>", "that port's certificate and its chain, in PEM")
        .env("HEARTHWILD_TELNET_TLS_CERT")
        .argParser((path) => userPath(path)),
    )
    .addOption(
      new Option("--telnet-tls-key <file>", "the certificate's private key, in PEM")
        .env("HEARTHWILD_TELNET_TLS_KEY")
        .argParser((path) => userPath(path)),
    )
    .addOption(
      new Option("--allow-origin <origin>", "let another site's pages connect; may be repeated")
        .env("HEARTHWILD_ALLOW_ORIGIN")
        .argParser(repeatable(origin)),
    )
    .addOption(
      new Option("--trust-proxy <address>", "believe X-Forwarded-For from here; may be repeated")
        .env("HEARTHWILD_TRUST_PROXY")
        .argParser(repeatable(proxyAddress)),
    )
    .option(
      "--no-rate-limits",
      "for load tests on loopback: lift the command rate, the charge for work and the caps per address",
    );
}

/** The limits that `--no-rate-limits` lifts, if it was given. */
export function liftedLimits({
  host,
  rateLimits,
}: Pick<NetworkOptions, "host" | "rateLimits">): Partial<Limits> {
  if (rateLimits) return {};
  if (isLoopback(host)) return NO_RATE_LIMITS;
  throw new SetupError(
    "RATE_LIMITS_NEEDED",
    `--no-rate-limits works only on loopback, and other machines could reach ${host}.`,
    "Use --host 127.0.0.1, or raise single limits with --limit.",
  );
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host.toLowerCase() === "localhost" || loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}
