import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { Crews } from "./test-support/crews.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

/** Each kill comes this many moves into its round: at once on a `done`, or a little into the next commit. */
const KILLS = [
  { afterMoves: 60, delayMs: 0 },
  { afterMoves: 1, delayMs: 0 },
  { afterMoves: 45, delayMs: 3 },
  { afterMoves: 31, delayMs: 11 },
  { afterMoves: 52, delayMs: 21 },
];

describe.each(databases())("on $name", ({ fresh }) => {
  test("after SIGKILL in a flurry of moves, each item exists once and every done holds", async () => {
    const server = await serveForTest({ ...(await fresh()), flags: ["--no-rate-limits"] });
    const crews = await Crews.signUp(server.url);
    const verbs = new Set<string>();

    for (const { afterMoves, delayMs } of KILLS) {
      let moves = 0;
      const onDone = (verb: string) => {
        verbs.add(verb);
        if (++moves !== afterMoves) return;
        if (delayMs === 0) server.kill();
        else setTimeout(() => server.kill(), delayMs);
      };
      await crews.work(onDone);
      expect(await server.cli.exited).toBeNull();
      await server.restart();
      await crews.resume(server.url);
      await crews.takeStock();
    }
    expect(verbs).toEqual(new Set(["get", "drop", "put", "give"]));
  }, 300_000);
});
