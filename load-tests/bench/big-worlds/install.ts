import type { FreshDatabase } from "../../../server/storage/test-support/databases.ts";
import { MAIN, Target } from "../speed/target.ts";

/** What every start and stop says, and the warnings that an imported world has by the hundred. */
const ROUTINE = /^(Creating the database|Opened |Saving and stopping)|:\d+: warning: /;

export interface Program {
  readonly game: "basic" | "classic";
  /** By default, the game's own. */
  readonly world?: string;
  /** The command of another build. */
  readonly main?: string;
}

/** A game with data of its own, which has had its first start. */
export interface Install {
  readonly firstStartMs: number;
  /** Starts it again, for as long as `use` takes. */
  serve<T>(use: (server: Target) => Promise<T>): Promise<T>;
}

export async function install(
  { game, world, main = MAIN }: Program,
  { dataDir, databaseUrl }: FreshDatabase,
): Promise<Install> {
  const flags = [
    ...["--game", game, "--data", dataDir],
    ...(databaseUrl ? ["--database-url", databaseUrl] : []),
    ...(world ? ["--world", world] : []),
  ];
  async function serve<T>(use: (server: Target) => Promise<T>): Promise<T> {
    const server = await Target.built(main, flags, (line) => {
      if (!ROUTINE.test(line)) console.error(line);
    });
    return use(server).finally(() => server.stop());
  }
  return { firstStartMs: await serve(async ({ startMs }) => startMs), serve };
}
