import { sql } from "kysely";
import type { Log } from "../../engine/core/log.ts";
import { DamagedError } from "../../engine/core/store.ts";
import type { Database } from "./database.ts";
import type { Writer } from "./writer.ts";

type Schedule = NonNullable<Database["upkeep"]>;

/** Runs a database's upkeep on its schedule. A statement that fails holds up no other, and is logged once. */
export class Upkeep {
  readonly #writer: Writer;
  readonly #log: Log;
  readonly #failures = new Map<string, unknown>();
  #timer: NodeJS.Timeout | undefined;

  constructor(writer: Writer, { everyMs, statements }: Schedule, log: Log) {
    this.#writer = writer;
    this.#log = log;
    this.#timer = setTimeout(async () => {
      // One at a time, so that waiting commits go in between.
      for (const statement of statements) if (this.#timer) await this.#run(statement);
      this.#timer?.refresh();
    }, everyMs).unref();
  }

  get hasFoundDamage(): boolean {
    return [...this.#failures.values()].some((error) => error instanceof DamagedError);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #run(statement: string): Promise<void> {
    try {
      await this.#writer.read((db) => sql.raw(statement).execute(db));
      this.#failures.delete(statement);
    } catch (error) {
      if (String(error) !== String(this.#failures.get(statement)))
        this.#log.error(
          { err: error, statement },
          "Database upkeep failed, and will be tried again",
        );
      this.#failures.set(statement, error);
    }
  }
}
