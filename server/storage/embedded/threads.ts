import { Worker } from "node:worker_threads";

/** One that was started ahead, and waits to be told its folder. */
let spare: { readonly thread: Worker; readonly onTaken: () => void } | undefined;
let spareTaken: Promise<void> = Promise.resolve();

/**
 * Starts the thread for a database that is about to be opened, so that it loads PGlite while this one
 * loads the rest. Until it is taken it touches no data, and keeps no process alive.
 */
export function startThreadAhead(): void {
  const thread = newThread();
  thread.unref();
  spareTaken = new Promise((onTaken) => {
    spare = { thread, onTaken };
    // The next thread will fail in the same way, and have someone to tell.
    thread.on("error", () => {
      if (spare?.thread === thread) spare = undefined;
      onTaken();
    });
  });
}

/** Resolves when no thread that was started ahead is left waiting for this one. */
export function untilNoThreadWaits(): Promise<void> {
  return spareTaken;
}

/** A thread that opens the database in the folder. */
export function threadFor(folder: string): Worker {
  const thread = spare?.thread ?? newThread();
  spare?.onTaken();
  spare = undefined;
  thread.ref();
  thread.postMessage(folder);
  return thread;
}

function newThread(): Worker {
  return new Worker(new URL("./pglite-worker.js", import.meta.url), { execArgv: [] });
}
