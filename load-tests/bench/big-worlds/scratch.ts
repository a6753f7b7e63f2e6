import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FreshDatabase } from "../../../server/storage/test-support/databases.ts";
import { queryOnce, startPostgres } from "../../../server/storage/test-support/postgres-server.ts";

export const DATABASES = ["embedded", "postgres"] as const;
export type DatabaseKind = (typeof DATABASES)[number];

/** A run's folders and databases. The tests' own would not do, since they come with this build's tables. */
export class Scratch {
  readonly #root = mkdtempSync(join(tmpdir(), "hearthwild-big-worlds-"));
  #postgres: ReturnType<typeof startPostgres> | undefined;
  #databases = 0;

  emptyFolder(): string {
    return mkdtempSync(join(this.#root, "folder-"));
  }

  async emptyData(kind: DatabaseKind): Promise<FreshDatabase> {
    const dataDir = this.emptyFolder();
    if (kind === "embedded") return { dataDir };
    this.#postgres ??= startPostgres();
    const postgres = await this.#postgres;
    if (!postgres)
      throw new Error("No PostgreSQL was found. Install it, or use --database embedded.");
    const url = new URL(postgres.url);
    const name = `bench_${++this.#databases}`;
    await queryOnce(url.href, `create database ${name}`);
    url.pathname = name;
    return { dataDir, databaseUrl: url.href };
  }

  async remove(): Promise<void> {
    const postgres = await this.#postgres?.catch(() => undefined);
    await postgres?.stop();
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
