// JavaScript, because a worker thread is started by Node itself, with no TypeScript loader.
import { parentPort, workerData } from "node:worker_threads";
import { PGlite, parse, protocol } from "@electric-sql/pglite";

/** @import { Reply, Request } from "./worker-connection.ts" */

// By default a gigabyte of spent write-ahead log is kept, and 128 MB of what the server already has in memory.
const SETTINGS = ["min_wal_size=32MB", "max_wal_size=64MB", "shared_buffers=32MB"];

const db = await PGlite.create({
  dataDir: workerData,
  startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])],
});

/** @type {Map<string, string>} */
const statementNames = new Map();

parentPort?.on("message", async (/** @type {Request} */ request) => {
  parentPort?.postMessage(await answer(request));
});

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer(request) {
  try {
    if (request === "close") {
      await db.close();
      return { rows: [], affectedRows: 0 };
    }
    const { rows, affectedRows = 0 } = request.prepare
      ? await queryPrepared(request.sql, request.parameters)
      : await db.query(request.sql, [...request.parameters]);
    return { rows, affectedRows };
  } catch (error) {
    // The message alone: PGlite's errors carry the parameters, which must stay out of the log.
    return { failure: error instanceof Error ? error.message : JSON.stringify(error) };
  }
}

/**
 * PGlite's own `query` parses and plans afresh each time, in five exchanges.
 * @param {string} text
 * @param {readonly unknown[]} parameters
 */
async function queryPrepared(text, parameters) {
  const { serialize } = protocol;
  const name = statementNames.get(text) ?? `statement ${statementNames.size}`;
  if (!statementNames.has(text)) {
    await db.execProtocol(Buffer.concat([serialize.parse({ name, text }), serialize.sync()]));
    statementNames.set(text, name);
  }
  const bind = serialize.bind({ statement: name, values: parameters.map(String) });
  const run = [bind, serialize.describe({ type: "P" }), serialize.execute(), serialize.sync()];
  const { messages } = await db.execProtocol(Buffer.concat(run));
  return parse.parseResults(messages, db.parsers)[0] ?? { rows: [], affectedRows: 0 };
}
