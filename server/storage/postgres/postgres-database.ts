import { randomUUID } from "node:crypto";
import type { Log } from "../../engine/core/log.ts";
import { DatabaseFault } from "../../engine/core/store.ts";
import type { Database } from "../sql/database.ts";
import { explained } from "../sql/faults.ts";
import { isSessionShared } from "./pooler.ts";
import type { PostgresConnection } from "./postgres-connection.ts";
import { reach } from "./reach.ts";
import { labelOf } from "./url/endpoints.ts";
import { readSettings } from "./url/settings.ts";

const PATIENCE_MS = 30_000;

export function postgresDatabase(url: string, log: Log, patienceMs = PATIENCE_MS): Database {
  const settings = readSettings(url);
  const description = `the PostgreSQL database "${settings.database}" at ${settings.endpoints.map(labelOf).join()}`;
  const writerName = `hearthwild ${randomUUID()}`;
  const newConnection = (): Promise<PostgresConnection> =>
    reach(settings, { description, writerName, patienceMs, log });
  return {
    description,
    isOpenToOthers: true,
    warnings: settings.ignored.map(
      (name) => `Of the database's settings, Hearthwild ignores ${name}.`,
    ),
    async connect(): Promise<PostgresConnection> {
      const connection = await newConnection();
      try {
        if (await isSessionShared(connection, newConnection)) throw pooled(description);
        await connection.configure();
        return connection;
      } catch (error) {
        await connection.close();
        throw explained(error, description);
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
