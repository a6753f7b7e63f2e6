import type { Worker } from "node:worker_threads";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { cleaned } from "../engine/schema/clean.ts";
import { formatFindings } from "./finding.ts";
import { BYTES_WORTH_THREADS, parseSource, parseSources } from "./parse-files.ts";

const parse = (text: string) => parseSource({ file: "a.yaml", text });

const TEXTS = [
  "",
  "area: a\n---\n---\narea: b\n",
  "a: 1\nb: { c: 1, c: 2 }\na: 2\n",
  "a: [1\nb: 2\n",
  "a:\n\tb: 1\n",
  "```yaml\na: 1\n```\n",
  "a: 1\0\0",
  "a: *nowhere\n",
  "a: &a [*a]\n",
  "a: &a { b: 1 }\nc: { <<: *a, __proto__: .inf }\n",
  'a: "e\\u0301\\e[31m\\ud800"\n',
  `a: ${"[".repeat(200)}${"]".repeat(200)}\n`,
];
const SOURCES = [...TEXTS, ...TEXTS, ...TEXTS].map((text, at) => ({ file: `${at}.yaml`, text }));

/** The threads that start during a test. */
function watchThreads(): Worker[] {
  const threads: Worker[] = [];
  const note = (thread: Worker) => void threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  return threads;
}

function expectEnded(threads: readonly Worker[]): void {
  expect(threads.length).toBeGreaterThan(0);
  expect(threads.filter(({ threadId }) => threadId !== -1)).toEqual([]);
}

async function all(files) {
  const gathered = [];
  for await (const file of files) gathered.push(file);
  return gathered;
}

test("a file gives its documents, and each duplicate key with both places", () => {
  const { documents, syntax, duplicates } = parse("a: 1\nb: [{ c: 1, c: .nan }]\na: 2\n---\n");
  expect(documents).toEqual([{ a: 2, b: [{ c: "NaN" }] }, null]);
  expect(syntax).toEqual([]);
  expect(formatFindings(duplicates)).toEqual([
    'a.yaml:2:13: Duplicate "c": it is also at a.yaml:2:7. Rename or remove one.',
    'a.yaml:3:1: Duplicate "a": it is also at a.yaml:1:1. Rename or remove one.',
  ]);
});

test("aliases that cannot be expanded are a fault of syntax, and leave no documents", () => {
  expect(parse("a: 1\n---\nb: *nowhere\n")).toMatchObject({
    documents: [],
    syntax: [{ message: expect.stringMatching(/aliases in this file cannot be expanded/) }],
  });
});

test("text that skips the cleaning would not have been changed by it", () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constant("\n"),
      fc.nat(255).map((code) => String.fromCharCode(code)),
    ),
  });
  fc.assert(
    fc.property(text, (value) => {
      expect(parse(JSON.stringify([value])).documents).toEqual([[cleaned(value)]]);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("a little text is parsed with no thread", async () => {
  const threads = watchThreads();
  expect(await all(parseSources(SOURCES, 1000))).toEqual(SOURCES.map(parseSource));
  expect(threads).toEqual([]);
});

test("threads give the same results in the same order, and then end", async () => {
  const threads = watchThreads();
  const files = await all(parseSources(SOURCES, BYTES_WORTH_THREADS));
  expect(JSON.stringify(files)).toBe(JSON.stringify(SOURCES.map(parseSource)));
  expectEnded(threads);
});

test("only a few files are read ahead, and leaving early ends the threads and the reading", async () => {
  const threads = watchThreads();
  let [read, isClosed] = [0, false];
  async function* endless() {
    try {
      for (;;) yield { file: `${read++}.yaml`, text: "a: 1" };
    } finally {
      isClosed = true;
    }
  }
  for await (const _ of parseSources(endless(), BYTES_WORTH_THREADS)) break;
  expect(read).toBeLessThanOrEqual(8);
  expect(isClosed).toBe(true);
  expectEnded(threads);
});

test("a failure to read is passed on, and ends the threads", async () => {
  const threads = watchThreads();
  async function* failing() {
    yield* SOURCES.slice(0, 3);
    throw new Error("The disk has gone");
  }
  await expect(all(parseSources(failing(), BYTES_WORTH_THREADS))).rejects.toThrow("disk has gone");
  expectEnded(threads);
});

test("a thread that dies is an error, not a wait", async () => {
  const threads = watchThreads();
  const parsing = all(parseSources(SOURCES, BYTES_WORTH_THREADS));
  process.once("worker", (thread) => void thread.terminate());
  await expect(parsing).rejects.toThrow("has stopped");
  expectEnded(threads);
});
