import { randomInt } from "node:crypto";
import type { CheckedWorld } from "../../content/read-world.ts";
import type { Log } from "../../engine/core/log.ts";
import { provide } from "../../engine/core/service.ts";
import { Unloadable } from "../../engine/core/set-aside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DamagedError, type Store, type ThingRow } from "../../engine/core/store.ts";
import { type Clock, type Moment, Moments, World } from "../../engine/core/world.ts";
import { gatherRules, type Rules } from "../../engine/modules/rules.ts";
import { Census } from "../../features/frontier/chart.ts";
import { EditLayer, FileLayer, Retired } from "../../features/live-update/layers.ts";
import { type Applied, openWorld } from "../../features/live-update/revise-world.ts";
import { builtIn } from "../../staff/built-in.ts";
import { Passwords } from "../accounts/passwords.ts";
import { upgradeAccounts } from "../accounts/upgrade-accounts.ts";
import { hostCommands } from "../commands/host-commands.ts";
import { HostServices } from "../commands/host-services.ts";
import type { Game } from "../games/game.ts";
import type { Limits } from "../limits/limits.ts";
import { type SetAlarm, StorageLink } from "../turns/storage-link.ts";
import { Ticker } from "../turns/ticker.ts";
import { type Pace, TurnRunner } from "../turns/turn-runner.ts";
import { GameOnRecord, refuseAnotherGame } from "./game-on-record.ts";
import { reloader } from "./reload.ts";

export type ReadFiles = (rules: Rules) => Promise<CheckedWorld>;

export interface OpenOptions {
  readonly game: Game;
  readonly store: Store;
  readonly readFiles: ReadFiles;
  /** By default the stored one, or at the first start a random one. */
  readonly seed?: number;
  /** Lets it replace the stored world of another game. */
  readonly replaceGame?: boolean;
  /** By default a second. */
  readonly tickMs?: number;
  /** By default it waits for no clock. */
  readonly pace?: Pace;
  /** By default the system's. */
  readonly clock?: Clock;
  /** Times the retries of storage calls. By default the system does. */
  readonly setAlarm?: SetAlarm;
  readonly limits: Limits;
  /** By default no token is. */
  readonly isAdminToken?: (token: string) => boolean;
  readonly log: Log;
  /** Gets the world files' warnings and conflicts. */
  readonly report?: (line: string) => void;
}

/** A world that is in memory and up to date with its files. Nothing drives its ticks yet. */
export interface OpenGame extends HostServices {
  readonly game: Game;
  readonly world: World;
  readonly runner: TurnRunner;
  readonly ticker: Ticker;
}

export async function openGame(options: OpenOptions): Promise<OpenGame> {
  const { game, store, limits, log, tickMs = 1000, clock = Date } = options;
  const services: HostServices = {
    limits,
    isAdminToken: options.isAdminToken ?? (() => false),
    passwords: new Passwords(limits),
    reload: () => reload(),
  };
  const rules = gatherRules([
    builtIn,
    hostCommands,
    { provides: [provide(HostServices, services)] },
    game,
  ]);

  const files = await options.readFiles(rules);
  if (files.errors > 0)
    throw new SetupError(
      "WORLD_INVALID",
      `${files.lines.join("\n")}\n${files.isCodeAtFault ? "The game's code has" : "The world files have"} errors, so nothing was changed.`,
      "Fix them, and start again.",
    );
  if (!options.replaceGame) await refuseAnotherGame(store, game.name, files.definitions);

  const moment = await momentOf(store, options.seed);
  const world = new World({ rules, moment, clock, tickMs, limits, log });
  const runner = new TurnRunner(world, new StorageLink(store, log, options.setAlarm), options.pace);
  const reload = reloader(runner, () => options.readFiles(rules));

  const rows = await store.loadResident();
  const filling = fill(runner, store, game, rows, files).catch(throwCause);
  const opened = await Promise.race([filling, runner.storage.lost, runner.storage.blocked]);
  if (opened instanceof Error) {
    await runner.storage.close();
    throw opened;
  }

  for (const line of [...files.lines, ...files.describe(opened.warnings)]) options.report?.(line);
  return { ...services, game, world, runner, ticker: new Ticker(runner, limits) };
}

async function fill(
  runner: TurnRunner,
  store: Store,
  game: Game,
  rows: readonly ThingRow[],
  files: CheckedWorld,
): Promise<Applied> {
  // Fetched now, so that the turn that loads a big world does not have to be run again for each.
  for (const { name } of [FileLayer, EditLayer, Retired, Census])
    await runner.loader.load({ collection: name });
  const applied = await runner.turn(() => {
    runner.world.records(GameOnRecord).set("name", game.name);
    return openWorld(runner.world, rows, files.definitions);
  });
  await upgradeAccounts(runner, store).catch((error: unknown) => {
    // The world can do without it, and the next start tries again.
    if (error instanceof DamagedError) runner.storage.setAside("the list of accounts", error);
    else if (!(error instanceof Unloadable)) throw error;
  });
  runner.world.saveMoment();
  await runner.committer.saved();
  return applied;
}

/** The world cannot start without it, so it is the operator who must be told, and not a player. */
function throwCause(error: unknown): never {
  throw error instanceof Unloadable ? error.cause : error;
}

export async function storedMoment(store: Store): Promise<Moment | undefined> {
  return (await store.readRecord(Moments.name, "now")) as Moment | undefined;
}

async function momentOf(store: Store, seed: number | undefined): Promise<Moment> {
  const stored = await storedMoment(store);
  return stored && (seed === undefined || seed === stored.seed)
    ? stored
    : { seed: seed ?? randomInt(2 ** 31), tick: stored?.tick ?? 0 };
}
