import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from "kysely";
import type { Connection } from "./database.ts";
import type { Tables } from "./tables.ts";

/** Kysely on one session, with no pool: the writer's lock belongs to the session. */
export function kyselyOn(connection: Connection, patienceMs?: number): Kysely<Tables> {
  const session: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, affectedRows } = await connection.query(sql, parameters, patienceMs);
      return { rows: rows as Row[], numAffectedRows: BigInt(affectedRows) };
    },
    streamQuery(): never {
      throw new Error("This driver does not stream. Read in pages instead.");
    },
  };
  const statement = (sql: string) => async (): Promise<void> => {
    await session.executeQuery(CompiledQuery.raw(sql));
  };
  const nothing = async (): Promise<void> => {};
  const driver: Driver = {
    init: nothing,
    acquireConnection: async () => session,
    beginTransaction: statement("begin"),
    commitTransaction: statement("commit"),
    rollbackTransaction: statement("rollback"),
    releaseConnection: nothing,
    destroy: nothing,
  };
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
