import { randomInt } from "node:crypto";
import type { CheckedWorld } from "../../content/read-world.ts";
import { Translations } from "../../engine/compiler/translations.ts";
import type { Log } from "../../engine/core/log.ts";
import { provide } from "../../engine/core/service.ts";
import { Unloadable } from "../../engine/core/set-aside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DamagedError, type Store } from "../../engine/core/store.ts";
import { type Clock, type Moment, Moments, World } from "../../engine/core/world.ts";
import { gatherRules, type Rules } from "../../engine/modules/rules.ts";
import { Counters } from "../../features/blueprint/counters.ts";
import { Editors } from "../../features/blueprint/editors.ts";
import {
  CodeLayer,
  EditLayer,
  FileLayer,
  FormerFiles,
  FormerPlacements,
  Retired,
} from "../../features/blueprint/layers.ts";
import { Census } from "../../features/frontier/chart.ts";
import { type Applied, applyFiles } from "../../features/live-update/apply-files.ts";
import { Vacancies } from "../../features/live-update/vacancies.ts";
import { CarriedOff } from "../../features/placements/carried-off.ts";
import { Owed } from "../../features/placements/serials.ts";
import { Lots } from "../../features/shelf/lots.ts";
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
import { type ReadWorld, reloader } from "./reload.ts";
import { storedFormat } from "./upgrades/data-format.ts";
import { upgradeFrom } from "./upgrades/upgrade-data.ts";

export type ReadFiles = (rules: Rules) => Promise<CheckedWorld>;

export interface OpenOptions {
  readonly game: Game;
  readonly store: Store;
  /** By default the files are as they were last applied. */
  readonly readFiles?: ReadFiles;
  /** By default the stored one, or at the first start a random one. */
  readonly seed?: number;
  /** Lets it replace the stored world of another game. */
  readonly replaceGame?: boolean;
  /** Lets it shelve most of the stored world. By default, only `replaceGame` does. */
  readonly mayReplaceWorld?: boolean;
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
  /** Gets what the start has changed, and the warnings and conflicts. */
  readonly report?: (line: string, isWarning: boolean) => void;
}

/** A world that is in memory and up to date with its files. Nothing drives its ticks yet. */
export interface OpenGame extends HostServices {
  readonly game: Game;
  readonly world: World;
  readonly runner: TurnRunner;
  readonly ticker: Ticker;
}

const AS_LAST_APPLIED: ReadWorld = {
  errors: 0,
  lines: [],
  describe: (problems) => problems.map(({ message }) => `warning: ${message}`),
};

/** Fetched first, so that the turn that loads a big world does not have to be run again for each. */
const NEEDED_TO_OPEN = [
  ...[FileLayer, EditLayer, FormerFiles, FormerPlacements, Retired, CodeLayer, Translations],
  ...[Editors, Counters, Owed, CarriedOff, Vacancies, Lots, Census],
];

export async function openGame(options: OpenOptions): Promise<OpenGame> {
  const { game, store, limits, log, tickMs = 1000, clock = Date } = options;
  const services: HostServices = {
    limits,
    isAdminToken: options.isAdminToken ?? (() => false),
    passwords: new Passwords(limits),
    reload: (how) => reload(how),
  };
  const rules = gatherRules([
    builtIn,
    hostCommands,
    { provides: [provide(HostServices, services)] },
    game,
  ]);

  const readFiles = async (): Promise<ReadWorld> => options.readFiles?.(rules) ?? AS_LAST_APPLIED;
  const files = await readFiles();
  if (files.errors > 0)
    throw new SetupError(
      "WORLD_INVALID",
      `${files.lines.join("\n")}\n${files.isCodeAtFault ? "The game's code has" : "The world files have"} errors, so nothing was changed.`,
      "Fix them, and start again.",
    );
  if (files.definitions && !options.replaceGame)
    await refuseAnotherGame(store, game.name, files.definitions);

  const moment = await momentOf(store, options.seed);
  const world = new World({ rules, moment, clock, tickMs, limits, log });
  const runner = new TurnRunner(world, new StorageLink(store, log, options.setAlarm), options.pace);
  const reload = reloader(runner, readFiles);

  const filling = fill(runner, options, files).catch(throwCause);
  const opened = await Promise.race([filling, runner.storage.lost, runner.storage.blocked]);
  if (opened instanceof Error) {
    await runner.storage.close();
    throw opened;
  }

  for (const line of files.lines) options.report?.(line, true);
  for (const line of opened.changes) options.report?.(line, false);
  for (const line of opened.warnings) options.report?.(line, true);
  return { ...services, game, world, runner, ticker: new Ticker(runner, limits) };
}

async function fill(runner: TurnRunner, options: OpenOptions, files: ReadWorld): Promise<Applied> {
  const { world } = runner;
  const { store, game, mayReplaceWorld = options.replaceGame ?? false } = options;
  const upgrade = upgradeFrom(await storedFormat(store));
  const rows = await store.loadResident();
  for (const { name } of NEEDED_TO_OPEN) await runner.loader.load({ collection: name });
  const applied = await runner.turn(() => {
    world.records(GameOnRecord).set("name", game.name);
    return applyFiles(world, files, { rows, onLoaded: upgrade(world, rows), mayReplaceWorld });
  });
  await upgradeAccounts(runner, store).catch((error: unknown) => {
    // The world can do without it, and the next start tries again.
    if (error instanceof DamagedError) runner.storage.setAside("the list of accounts", error);
    else if (!(error instanceof Unloadable)) throw error;
  });
  world.saveMoment();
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
