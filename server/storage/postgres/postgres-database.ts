import { randomUUID } from "node:crypto";
import type pg from "pg";
import type { Log } from "../../engine/core/log.ts";
import { SettingError } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DatabaseFault } from "../../engine/core/store.ts";
import { type Database, reasonOf } from "../sql/database.ts";
import { driver } from "./driver.ts";
import { isSessionShared } from "./pooler.ts";
import { PostgresConnection } from "./postgres-connection.ts";

const CONNECT_MS = 10_000;
const PATIENCE_MS = 30_000;

/** An `@` past the host means that a password was cut short, and would be shown as a name. */
const WELL_FORMED_URL = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/i;

export function postgresDatabase(url: string, log: Log, patienceMs = PATIENCE_MS): Database {
  const { host, port, database } = clientFor(url);
  const description = `the PostgreSQL database "${database}" at ${host}:${port}`;
  const writerName = `hearthwild ${randomUUID()}`;
  const newConnection = (): PostgresConnection =>
    new PostgresConnection(clientFor(url), { description, writerName, patienceMs, log });
  return {
    description,
    async connect(): Promise<PostgresConnection> {
      const connection = newConnection();
      try {
        await connection.open();
        if (await isSessionShared(connection, newConnection)) throw pooled(description);
        await connection.configure();
        return connection;
      } catch (error) {
        await connection.close();
        if (error instanceof SetupError) throw error;
        throw new SettingError(
          "DATABASE_UNREACHABLE",
          `Could not connect to ${description}: ${reasonOf(error)}.`,
          ({ databaseUrl }) =>
            `Check that PostgreSQL is running, that the database exists, and that ${databaseUrl} has the right host, user and password.`,
        );
      }
    },
    async close(): Promise<void> {},
  };
}

function pooled(description: string): DatabaseFault {
  return new DatabaseFault(
    "DATABASE_POOLED",
    "The database is behind a transaction pooler.",
    `The way to ${description} leads through a pooler in transaction or statement mode. That shares one session among clients, so it cannot hold the lock that keeps a second server out.`,
    "Give the database's direct address, or set the pooler to session mode.",
  );
}

function clientFor(url: string): pg.Client {
  const { Client } = driver();
  const connectionString = url.trim();
  try {
    if (!WELL_FORMED_URL.test(connectionString)) throw new Error("Invalid URL");
    return new Client({
      connectionString,
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
    });
  } catch (error) {
    throw new SetupError(
      "DATABASE_URL",
      `The database URL cannot be used: ${reasonOf(error)}.`,
      "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode any @, /, ? or # in the password.",
    );
  }
}
