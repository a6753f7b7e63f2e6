import { basic } from "hearthwild/basic";
import { expect, test, vi } from "vitest";
import { WriterReplacedError } from "../engine/core/store.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { startTestGame } from "../testing/index.ts";

test("a server that is replaced while it starts says so, and does not hang", async () => {
  const store = new MemoryStore();
  vi.spyOn(store, "commit").mockRejectedValue(new WriterReplacedError());
  await expect(startTestGame({ game: basic, store })).rejects.toThrow(WriterReplacedError);
});
