import { type Command, Option } from "commander";
import type { FastifyInstance } from "fastify";
import { untilNoThreadWaits } from "../../storage/embedded/threads.ts";
import type { TelnetServer } from "../../transports/telnet/telnet-server.ts";
import { addHostOptions } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import {
  addNetworkOptions,
  liftedLimits,
  type NetworkOptions,
} from "../options/network-options.ts";
import { wholeNumber } from "../options/values.ts";
import { print, tellOperator } from "../output/print.ts";
import { type BootOptions, boot } from "../running/boot.ts";
import { listen, listenForTelnet, tryPort } from "../running/listen.ts";
import { stopSignal } from "../running/stop-signal.ts";
import { watchWorld } from "../running/watch-world.ts";

interface StartOptions extends BootOptions, NetworkOptions {
  readonly standby?: boolean;
  readonly leaseSeconds: number;
}

export function addStart(program: Command): void {
  const command = program.command("start").description("run the server");
  addHostOptions(addNetworkOptions(command), "info")
    .option("--watch", "apply the world files again whenever one is saved")
    .option("--standby", "on PostgreSQL, wait until the server that has the database is gone")
    .addOption(
      new Option("--lease-seconds <n>", "how long a standby lets that server stay silent")
        .env("HEARTHWILD_LEASE_SECONDS")
        // A server that is well renews its lease every two seconds.
        .argParser(wholeNumber(5, 86_400))
        .default(30),
    )
    .action(start);
}

async function start(options: StartOptions): Promise<void> {
  const limits = resolveLimits(options.limit, process.env, liftedLimits(options));
  const standby = options.standby
    ? { leaseSeconds: options.leaseSeconds, stopped: stopSignal() }
    : undefined;
  // A standby may be waiting for the ports of the server that it will replace.
  if (!standby) {
    await tryPort(options.host, options.port, "--port");
    if (options.telnetPort) await tryPort(options.host, options.telnetPort, "--telnet-port");
  }
  // Loading holds this thread, so it is done while the database has work of its own. A failure is told below.
  untilNoThreadWaits()
    .then(() => import("../../http/app.ts"))
    .catch(() => {});
  const { host, log, adminToken, watched, backup } = await boot(options, limits, standby);
  const stopped = standby?.stopped ?? stopSignal();
  let app: FastifyInstance | undefined;
  let telnet: TelnetServer | undefined;
  let stopWatching: (() => Promise<void>) | undefined;
  try {
    const [{ buildApp }, { PAGE_DIR }] = await Promise.all([
      import("../../http/app.ts"),
      import("../../http/page.ts"),
    ]);
    app = await buildApp({
      host,
      log,
      isAdminToken: adminToken.matches,
      backup,
      pageDir: PAGE_DIR,
      allowedOrigins: options.allowOrigin ?? [],
      trustedProxies: options.trustProxy ?? [],
    });
    const url = await listen(app, options.host, options.port);
    if (options.telnetPort !== undefined) {
      const { TelnetServer } = await import("../../transports/telnet/telnet-server.ts");
      telnet = new TelnetServer(host, log);
      const address = await listenForTelnet(telnet, options.host, options.telnetPort);
      print(`Telnet is open on ${address}. It carries passwords in the clear.`);
    }
    if (watched) stopWatching = watchWorld(watched, () => host.reload(), tellOperator);
    print(`The admin token is in ${adminToken.source}. In the game, type @claim and that token.`);
    print(`${host.game.title} is ready at ${url}`);

    const failure = await Promise.race([stopped, host.failed]);
    if (failure) throw failure;
    tellOperator("Saving and stopping…");
  } finally {
    await stopWatching?.();
    await host.stop();
    await Promise.all([app?.close(), telnet?.close()]);
  }
}
