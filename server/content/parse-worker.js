// JavaScript, because a worker thread is started by Node itself, with no TypeScript loader.
import { fileURLToPath } from "node:url";
import { parentPort, workerData } from "node:worker_threads";

/** @import { Source } from "./read-sources.ts" */

// The parser reads a setting for every token, and the real `env` answers each through native code.
process.env = { ...process.env };

/** @type {typeof import("./parse-source.ts")} */
const { parseAndPack } = await (workerData.isBuilt ? import("./parse-source.ts") : fromSource());

parentPort?.on("message", (/** @type {Source} */ source) => {
  parentPort?.postMessage(parseAndPack(source));
});

/** @returns {Promise<typeof import("./parse-source.ts")>} */
async function fromSource() {
  const { createJiti } = await import("jiti");
  const protocol = fileURLToPath(new URL("../../shared/index.ts", import.meta.url));
  const jiti = createJiti(import.meta.url, {
    alias: { "hearthwild/protocol": protocol },
    fsCache: false,
  });
  return jiti.import("./parse-source.ts");
}
