// JavaScript, because a worker thread is started by Node itself, with no TypeScript loader.
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

/** @import { Reply, Request } from "./worker-connection.ts" */

const db = await PGlite.create({
  dataDir: workerData,
  // By default up to a gigabyte of spent write-ahead log is kept for reuse.
  startParams: [...PGlite.defaultStartParams, "-c", "min_wal_size=32MB", "-c", "max_wal_size=64MB"],
});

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
    const { rows, affectedRows = 0 } = await db.query(request.sql, [...request.parameters]);
    return { rows, affectedRows };
  } catch (error) {
    // The message alone: PGlite's errors carry the parameters, which must stay out of the log.
    return { failure: error instanceof Error ? error.message : JSON.stringify(error) };
  }
}
