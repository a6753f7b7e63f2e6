// JavaScript, because a worker thread is started by Node itself, with no TypeScript loader.
import { on } from "node:events";
import { parentPort } from "node:worker_threads";
import { messages, parse, protocol } from "@electric-sql/pglite";
import { openDurably } from "./durable-pglite.js";

/** @import { Reply, ThreadRequest } from "./worker-connection.ts" */

if (!parentPort) throw new Error("This file is for a worker thread.");

// The first message names the folder, and the rest are requests.
const inbox = on(parentPort, "message");
const folder = inbox.next().then(({ value }) => String(value[0]));

const db = await openDurably(folder, (failure) => {
  parentPort?.postMessage({ failure, isFatal: true });
  // This ends the thread alone, at once.
  process.exit(1);
});

/** @type {Map<string, string>} */
const statementNames = new Map();

for await (const [request] of inbox) parentPort.postMessage(await answer(request));

/**
 * @param {ThreadRequest} request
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
    // Not the whole error: PGlite's carry the parameters, which must stay out of the log.
    const reason = error instanceof Error ? error.message : JSON.stringify(error);
    return error instanceof messages.DatabaseError
      ? { failure: { reason, sqlState: error.code, source: error.file }, isFatal: false }
      : { failure: { reason }, isFatal: true };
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
  const result = await db.execProtocol(Buffer.concat(run));
  return parse.parseResults(result.messages, db.parsers)[0] ?? { rows: [], affectedRows: 0 };
}
