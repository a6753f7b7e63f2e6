// JavaScript, because it runs in the worker thread. It leans on the insides of the pinned PGlite.
import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { optimizingLate } from "./late-optimizing.js";
import { clearSharedMemory, SPARSE_MEMORY } from "./sparse-memory.js";

/** @import { Failure } from "../sql/database.ts" */
/** @typedef {(failure: Failure) => never} Halt */

const SETTINGS = [
  "fsync=on",
  // PGlite's fdatasync does nothing.
  "wal_sync_method=fsync",
  // By default a gigabyte of spent write-ahead log is kept, and 128 MB of what the server already has in memory.
  "min_wal_size=32MB",
  "max_wal_size=64MB",
  "shared_buffers=32MB",
  SPARSE_MEMORY,
  // For LAST_WORDS.
  "log_min_messages=fatal",
  "log_line_prefix=%e ",
];

const LAST_WORDS = /^(?<sqlState>\w{5}) (?:FATAL|PANIC): +(?<reason>.*)/;
/** The status with which PostgreSQL leaves a statement that failed, to carry on with the next. */
const STATEMENT_FAILED = 100;
const FOLDER_SYNC_REFUSALS = ["EINVAL", "EPERM", "ENOTSUP"];

/**
 * Opens PGlite so that a commit is on disk before it is answered.
 * @param {Promise<string>} folder Awaited only once PGlite is loaded.
 * @param {Halt} halt Called where a real PostgreSQL would end. PGlite would carry on, and answer as if all were well.
 */
export async function openDurably(folder, halt) {
  const files = new SyncingFS(folder, halt);
  const db = await PGlite.create({
    fs: files,
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
    onStderr(line) {
      const { sqlState, reason } = LAST_WORDS.exec(line)?.groups ?? {};
      return reason ? halt({ reason, sqlState }) : false;
    },
  });
  if (!files.isMemoryCleared()) halt({ reason: "its shared memory was not cleared" });
  const step = db.Module._PostgresMainLoopOnce;
  db.Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if (Object(error).status !== STATEMENT_FAILED) halt({ reason: String(error) });
      throw error;
    }
  };
  return db;
}

/** PGlite's file layer, with the `fsync` and the umask that it lacks. */
class SyncingFS extends NodeFS {
  #folder;
  #halt;
  isMemoryCleared = () => false;

  /**
   * @param {Promise<string>} folder
   * @param {Halt} halt
   */
  constructor(folder, halt) {
    // A folder that exists, so that none is made. It is never mounted.
    super(import.meta.dirname);
    this.#folder = folder;
    this.#halt = halt;
  }

  /**
   * @override
   * @type {NodeFS["init"]}
   */
  async init(pg, options) {
    this.pg = pg;
    const instantiateWasm = options.instantiateWasm && optimizingLate(options.instantiateWasm);
    return { emscriptenOpts: { ...options, instantiateWasm } };
  }

  /**
   * PGlite calls this once it is loaded, before it looks for a database.
   * @override
   */
  async initialSyncFs() {
    const module = Object(this.pg?.Module);
    const { FS, NODEFS } = module;
    const { stream_ops: streams, node_ops: nodes } = NODEFS;
    const { setattr } = nodes;
    streams.fsync = (/** @type {Stream} */ stream) => this.#sync(stream);
    nodes.setattr = (/** @type {object} */ node, /** @type {{ mode?: number }} */ change) =>
      setattr(node, { ...change, mode: change.mode && change.mode & ~0o077 });
    this.isMemoryCleared = clearSharedMemory(module);
    FS.mkdirTree(PGlite.paths.PGDATA);
    FS.mount(NODEFS, { root: await this.#folder }, PGlite.paths.PGDATA);
  }

  /** @param {Stream} stream */
  #sync({ nfd, node, path }) {
    try {
      if (node.isFolder) fs.fsyncSync(nfd);
      else fs.fdatasyncSync(nfd);
    } catch (error) {
      const { code, message } = Object(error);
      if (node.isFolder && FOLDER_SYNC_REFUSALS.includes(code)) return 0;
      // The system may now have dropped what it could not write, so a second try would succeed and lie.
      const sqlState = ["ENOSPC", "EDQUOT"].includes(code) ? "53100" : "58030";
      this.#halt({ reason: `could not sync ${path}: ${message}`, sqlState });
    }
    return 0;
  }
}

/** @typedef {{ nfd: number, path: string, node: { isFolder: boolean } }} Stream */
