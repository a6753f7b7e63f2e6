import { setTimeout as sleep } from "node:timers/promises";
import type { BackupStatus } from "hearthwild/protocol";
import { exportSnapshot } from "../content/export-world.ts";
import type { Source } from "../content/read-sources.ts";
import type { ISession } from "../engine/core/session.ts";
import { Snapshot } from "../features/blueprint/snapshot.ts";
import { roomsFound } from "../features/frontier/chart.ts";
import { leaveWorld } from "../features/players/connecting.ts";
import { THE_OPERATOR } from "../staff/moderation/audit.ts";
import type { ReloadReport } from "./commands/host-services.ts";
import { EditorDesk } from "./desk/editor-desk.ts";
import { ReportDesk } from "./desk/report-desk.ts";
import { SignIns } from "./desk/sign-ins.ts";
import type { Game } from "./games/game.ts";
import type { Limits } from "./limits/limits.ts";
import { Monitor, SAMPLE_EVERY_MS } from "./monitor.ts";
import type { OpenGame } from "./opening/open-game.ts";
import { auditCopy } from "./outside/audit-copy.ts";
import type { JobQueue } from "./outside/job-queue.ts";
import type { Caller } from "./outside/routes.ts";
import { VERSION } from "./package/package-info.ts";
import { type PageContent, pageContentOf } from "./page/page-content.ts";
import { sessionSays } from "./sentences/session-sentences.ts";
import { Sessions } from "./sessions/sessions.ts";
import type { TimingSummary } from "./turns/timings.ts";

const PING_EVERY_MS = 2000;
const STALL_AFTER_MS = 5000;
/** All that was told is saved already, so a database that is away need not hold up a shutdown. */
const LONGEST_SHUTDOWN_MS = 8000;

/** Whether a game can be played just now, and if not, why. */
export type Health =
  | { readonly status: "ok"; readonly warning?: string }
  | { readonly status: "unavailable"; readonly cause: string };

/** A running game's figures, as `GET /status` gives them. */
export interface HostStatus {
  readonly version: string;
  readonly game: string;
  readonly uptimeSeconds: number;
  /** Characters in the world who have a connection. */
  readonly players: number;
  /** Connections, whether or not they have logged in. */
  readonly sessions: number;
  readonly commands: { readonly count: number };
  readonly things: { readonly loaded: number };
  readonly frontier: { readonly rooms: number };
  readonly tick: TimingSummary;
  readonly commit: TimingSummary;
  readonly memory: { readonly rssBytes: number; readonly heapUsedBytes: number };
  readonly backup: BackupStatus;
}

/** A running game, as transports, HTTP and the command line see it. */
export interface Host {
  readonly game: Pick<Game, "name" | "title" | "mssp">;
  readonly limits: Limits;
  readonly monitor: Monitor;
  readonly jobs: Pick<JobQueue, "overview" | "retry" | "discard">;
  readonly signIns: SignIns;
  readonly reports: ReportDesk;
  /** @internal */
  readonly editor: EditorDesk;
  /** @internal */
  readonly page: PageContent;
  /** Resolves if the host cannot go on, as when another server has taken over its data. */
  readonly failed: Promise<Error>;
  /** Runs a connection from login to its end. Never rejects. */
  accept(session: ISession): Promise<void>;
  /** Counts a connection that is not yet a session against its address, until the result is called. Undefined at the limit. */
  holdPlace(address: string): (() => void) | undefined;
  /** Plays with no login. Resolves when the input has ended, and all is saved and sent. */
  playLocally(session: ISession, name: string): Promise<void>;
  /** Answers a request for one of the game's routes. The response is whole, and tells only what is saved. Never rejects. */
  fetch(request: Request, caller: Caller): Promise<Response>;
  health(): Health;
  status(): HostStatus;
  reload(): Promise<ReloadReport>;
  /** The authored world as it stands when the first file is asked for, as world files. It is audited first. Play and building go on meanwhile. */
  exportWorld(): AsyncIterable<Source>;
  /** Runs the stop hooks, commits, says goodbye, and closes the sessions and the store. */
  stop(): Promise<void>;
}

/** Runs an open game's start hooks, and sets its clock and its jobs going. If a hook fails, it closes the store. */
export async function runHost(open: OpenGame): Promise<Host> {
  const { game, world, runner, ticker, outside, limits, backupKeeper } = open;
  const { storage, committer } = runner;
  const sessions = new Sessions(open);
  const monitor = new Monitor(open, sessions);
  const started = performance.now();
  const intervals: NodeJS.Timeout[] = [];
  let stopping: Promise<void> | undefined;
  const failed = Promise.race([storage.lost, committer.failed]);

  // An idle server must notice a lost database too.
  void (async (): Promise<void> => {
    while (!stopping) {
      await storage.call((store) => store.ping());
      await sleep(PING_EVERY_MS, undefined, { ref: false });
    }
  })();

  const stop = async (): Promise<void> => {
    for (const interval of intervals) clearInterval(interval);
    await Promise.all([outside.stop(), backupKeeper?.stop()]);
    runner.halt();
    world.saveMoment();
    await Promise.race([
      committer.saved(),
      failed,
      sleep(LONGEST_SHUTDOWN_MS, undefined, { ref: false }),
    ]);
    sessions.closeAll("shutdown", sessionSays.stopping());
    await storage.close();
  };

  try {
    const failure = await Promise.race([
      outside.start().then(() => backupKeeper?.start(runner)),
      failed,
    ]);
    if (failure) throw failure;
  } catch (error) {
    stopping = stop();
    await stopping;
    throw error;
  }
  ticker.prepare();
  intervals.push(
    setInterval(() => void ticker.tick(), world.tickMs),
    setInterval(() => monitor.sample(), SAMPLE_EVERY_MS),
  );

  return {
    game,
    limits,
    monitor,
    jobs: outside.jobs,
    signIns: new SignIns(open),
    reports: new ReportDesk(runner),
    editor: new EditorDesk(open, sessions.allowances),
    page: pageContentOf(world, game.title),
    failed,
    accept: (session) => sessions.accept(session),
    holdPlace: (address) => sessions.holdPlace(address),
    async playLocally(session, name): Promise<void> {
      await sessions.acceptAs(session, { name }, leaveWorld);
      await runner.idle();
    },
    fetch: (request, caller) => outside.routes.fetch(request, caller),
    reload: () => open.reload(),
    async *exportWorld(): AsyncGenerator<Source> {
      await auditCopy(runner, THE_OPERATOR, "export");
      yield* exportSnapshot(await Snapshot.take(world, runner.turns), runner.turns);
    },
    stop: () => (stopping ??= stop()),
    health(): Health {
      const hasStalled = ticker.silenceMs > world.tickMs + STALL_AFTER_MS;
      const cause = storage.trouble ?? (hasStalled ? "The tick has stalled." : undefined);
      return cause === undefined
        ? { status: "ok", warning: storage.warning }
        : { status: "unavailable", cause };
    },
    status(): HostStatus {
      const { rss, heapUsed } = process.memoryUsage();
      return {
        version: VERSION,
        game: game.name,
        uptimeSeconds: Math.floor((performance.now() - started) / 1000),
        players: monitor.playerCount,
        sessions: sessions.count,
        commands: { count: sessions.commandCount },
        things: { loaded: world.things.count },
        frontier: { rooms: roomsFound(world) },
        tick: ticker.timings.summary(),
        commit: committer.timings.summary(),
        memory: { rssBytes: rss, heapUsedBytes: heapUsed },
        backup: backupKeeper?.status() ?? { state: "off" },
      };
    },
  };
}
