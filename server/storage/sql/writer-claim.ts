import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Log } from "../../engine/core/log.ts";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { isDamage } from "./faults.ts";
import type { Tables } from "./tables.ts";

/** This server's right to write, which holds until another server raises the epoch. */
export class WriterClaim {
  readonly #epoch: number;
  #attempted = 0;
  #acknowledged = 0;

  private constructor(epoch: number) {
    this.#epoch = epoch;
  }

  /** Shuts out every earlier writer. The caller holds the lock. */
  static async take(db: Kysely<Tables>, log: Log): Promise<WriterClaim> {
    const row = await db
      .updateTable("writer")
      .set({ epoch: sql`epoch + 1`, sequence: 0, renewed_at: sql`now()` })
      .returning("epoch")
      .executeTakeFirst()
      .catch((error: unknown) => {
        if (!isDamage(error)) throw error;
      });
    return new WriterClaim(row?.epoch ?? (await replaceRow(db, log)));
  }

  /**
   * A statement that returns a row only if the write around it may go ahead. Each attempt has a
   * higher number than the last, so one that was given up on cannot land after a later one.
   */
  fence(): RawBuilder<unknown> {
    const sequence = ++this.#attempted;
    return sql`
      update writer set sequence = ${sequence}, renewed_at = now()
      where epoch = ${this.#epoch} and sequence < ${sequence}
      returning epoch`;
  }

  /** The latest attempt is known to have landed. */
  acknowledge(): void {
    this.#acknowledged = this.#attempted;
  }

  async renew(db: Kysely<Tables>): Promise<void> {
    await db
      .updateTable("writer")
      .set({ renewed_at: sql`now()` })
      .where("epoch", "=", this.#epoch)
      .returning("epoch")
      .executeTakeFirstOrThrow(() => new WriterReplacedError());
  }

  /** After a lost connection: is the database still as this server left it? */
  async verify(db: Kysely<Tables>, log: Log): Promise<void> {
    const { epoch, sequence } = await db
      .selectFrom("writer")
      .select(["epoch", sql<number>`sequence::float8`.as("sequence")])
      .executeTakeFirstOrThrow();
    if (epoch > this.#epoch) throw new WriterReplacedError();
    if (epoch < this.#epoch || sequence < this.#acknowledged) {
      // Writing only what changed from here on would mix two histories.
      log.error(
        { epoch, sequence },
        "The database has lost commits, as after a restore or a failover. Restart the server to play on from what it holds.",
      );
      throw new WriterReplacedError();
    }
  }
}

/** The table holds nothing of the world, so a damaged one is made anew. @returns an epoch that no count of starts has reached. */
async function replaceRow(db: Kysely<Tables>, log: Log): Promise<number> {
  await sql`truncate writer`.execute(db);
  const { rows } = await sql<{ epoch: number }>`
    insert into writer values (true, abs(extract(epoch from now() - '2025-01-01'::timestamptz)), 0, now())
    returning epoch`.execute(db);
  log.warn({}, 'The table "writer" was damaged, and has been made anew');
  return rows[0]?.epoch ?? 0;
}
