// What an untouched Thing costs, with and without a body: npx tsx --expose-gc load-tests/bench/kinds.ts
import { defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { allPartsOf } from "../../server/engine/core/part.ts";
import type { Changes } from "../../server/engine/core/store.ts";
import { MemoryStore } from "../../server/storage/memory-store.ts";

const COUNT = 10_000;

/** Counts rows without keeping them, so that the heap holds the world alone. */
class CountingStore extends MemoryStore {
  rows = 0;

  override async commit({ things }: Changes): Promise<void> {
    this.rows += things.length;
  }
}

function heapUsed(): number {
  if (!globalThis.gc) throw new Error("Run this with --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function measure(kind: string): Promise<object> {
  const store = new CountingStore();
  const yaml = (contents: string): string =>
    `{ area: a, start: r, rooms: { r: { contents: [${contents}] } } }`;
  const game = await startTestGame({
    game: defineGame({ name: "bench", world: "none" }),
    yaml: yaml(""),
    store,
  });
  const [heapBefore, rowsBefore] = [heapUsed(), store.rows];
  await game.reload(yaml(`{ kind: ${kind}, count: ${COUNT} }`));
  const bytesEach = Math.round((heapUsed() - heapBefore) / COUNT);
  const [sample] = game.room("a/r").children;
  return {
    kind,
    things: COUNT,
    partsEach: sample && allPartsOf(sample).length,
    rows: store.rows - rowsBefore,
    bytesEach,
  };
}

await measure("item");
console.table([await measure("item"), await measure("human")]);
