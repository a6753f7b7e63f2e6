import { availableParallelism } from "node:os";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { type PackedFile, type ParsedFile, parseSource, unpack } from "./parse-source.ts";
import { ParseThread } from "./parse-thread.ts";
import type { Source } from "./read-sources.ts";

export { type ParsedFile, parseSource };

type Sources = AsyncIterable<Source> | Iterable<Source>;

/** Less than this is parsed before a new thread would have started and warmed up. */
export const BYTES_WORTH_THREADS = 512 * 1024;
/** One thread takes in what they all give, and more than these would only wait for it. */
const MOST_THREADS = 8;
/** Enough that a thread has work while the caller is busy, or waits for another's longer file. */
const FILES_PER_THREAD = 4;
const TEXT_PER_SLICE = 8 * 1024;

/** Parses files in order, and reads only a few ahead. Much text is shared among threads, which end when this does. */
export function parseSources(sources: Sources, totalBytes: number): AsyncGenerator<ParsedFile> {
  if (totalBytes < BYTES_WORTH_THREADS) return parseHere(sources);
  const worthwhile = Math.floor((2 * totalBytes) / BYTES_WORTH_THREADS);
  return parseInThreads(sources, Math.min(availableParallelism(), worthwhile, MOST_THREADS));
}

async function* parseHere(sources: Sources): AsyncGenerator<ParsedFile> {
  let sliced = 0;
  for await (const source of sources) {
    if (sliced > TEXT_PER_SLICE) {
      await letOthersRun();
      sliced = 0;
    }
    sliced += source.text.length;
    yield parseSource(source);
  }
}

async function* parseInThreads(sources: Sources, most: number): AsyncGenerator<ParsedFile> {
  const threads: ParseThread[] = [];
  const inFlight: Promise<PackedFile>[] = [];

  function leastBusy(): ParseThread {
    const [best] = threads.toSorted((a, b) => a.backlog - b.backlog);
    if (best && (best.backlog === 0 || threads.length >= most)) return best;
    const thread = new ParseThread();
    threads.push(thread);
    return thread;
  }

  async function* drainTo(count: number): AsyncGenerator<ParsedFile> {
    while (inFlight.length > count) {
      const packed = await inFlight.shift();
      if (packed) yield unpack(packed);
    }
  }

  try {
    for await (const source of sources) {
      const parsing = leastBusy().parse(source);
      // A failure is thrown when its file's turn comes, if it ever does.
      parsing.catch(() => {});
      inFlight.push(parsing);
      yield* drainTo(most * FILES_PER_THREAD - 1);
    }
    yield* drainTo(0);
  } finally {
    await Promise.all(threads.map((thread) => thread.end()));
  }
}
