import type { Answer, Connection } from "../sql/database.ts";
import { isDamage, isPastTheEnd } from "../sql/faults.ts";

/** An error names an index by its name or by its file, in quotes. */
const INDEX_NAMED = `
  select oid::regclass::text as name from pg_class
  where relkind = 'i'
    and (strpos($1, '"' || relname || '"') > 0 or strpos($1, '"' || pg_relation_filepath(oid) || '"') > 0)`;

/** An index holds nothing that its table does not. So a statement that meets a damaged one rebuilds it, and runs again. */
export class IndexMender implements Connection {
  readonly #connection: Connection;
  readonly #tell: ((message: string) => void) | undefined;
  readonly #tried = new Set<string>();

  constructor(connection: Connection, tell?: (message: string) => void) {
    this.#connection = connection;
    this.#tell = tell;
  }

  get lost(): boolean {
    return this.#connection.lost;
  }

  async query(sql: string, parameters: readonly unknown[], patienceMs?: number): Promise<Answer> {
    try {
      return await this.#connection.query(sql, parameters, patienceMs);
    } catch (error) {
      // Where an index is cut short its table may be too, and a new index would hide that.
      if (!isDamage(error) || isPastTheEnd(error)) throw error;
      if (!(await this.#mend(error.message).catch(() => false))) throw error;
      return this.query(sql, parameters, patienceMs);
    }
  }

  lock(): Promise<void> {
    return this.#connection.lock();
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  /** It fails, and changes nothing, if the table is damaged too. */
  async #mend(damage: string): Promise<boolean> {
    const [index] = (await this.#connection.query(INDEX_NAMED, [damage])).rows as {
      name: string;
    }[];
    if (!index || this.#tried.has(damage)) return false;
    this.#tried.add(damage);
    await this.#connection.query(`reindex index ${index.name}`, []);
    this.#tell?.(`The database's index ${index.name} was damaged, and has been rebuilt.`);
    return true;
  }
}
