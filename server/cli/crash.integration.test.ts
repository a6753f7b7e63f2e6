import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { type Crew, Movers } from "./test-support/movers.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

const CREWS: Crew[] = [
  { names: ["Ada", "Ivo"], box: "crate", items: ["awl", "bell"] },
  { names: ["Nia", "Osk"], box: "hamper", items: ["flute", "ladle"] },
  { names: ["Una", "Zed"], box: "trunk", items: ["mallet", "quill"] },
];

/** Each kill comes this many moves into its round: at once on a `done`, or a little into the next commit. */
const KILLS = [
  { afterMoves: 60, delayMs: 0 },
  { afterMoves: 1, delayMs: 0 },
  { afterMoves: 45, delayMs: 3 },
  { afterMoves: 31, delayMs: 11 },
  { afterMoves: 52, delayMs: 21 },
];

function placesOf(word: string, survey: Record<string, string[]>) {
  return Object.entries(survey).flatMap(([place, names]) =>
    names.filter((name) => name.includes(word)).map(() => place),
  );
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("after SIGKILL in a flurry of moves, each item exists once and every done holds", async () => {
    const server = await serveForTest({ ...(await fresh()), flags: ["--no-rate-limits"] });
    const teams = CREWS.map((crew, seed) => new Movers(crew, xoroshiro128plus(seed)));
    await Promise.all(teams.map((team) => team.signUp(server.url)));
    const verbs = new Set<string>();

    for (const { afterMoves, delayMs } of KILLS) {
      let moves = 0;
      const onDone = (verb: string) => {
        verbs.add(verb);
        if (++moves !== afterMoves) return;
        if (delayMs === 0) server.kill();
        else setTimeout(() => server.kill(), delayMs);
      };
      await Promise.all(teams.map((team) => team.work(onDone)));
      expect(await server.cli.exited).toBeNull();
      await server.restart();
      await Promise.all(teams.map((team) => team.resume(server.url)));

      const marbles: string[] = [];
      for (const team of teams) {
        const survey = await team.survey();
        // An item that was lost has no place here, and one that was cloned has two.
        const found = Object.fromEntries(
          Object.keys(team.acknowledged).map((item) => [item, placesOf(item, survey).join()]),
        );
        expect([team.acknowledged, team.attempted]).toContainEqual(found);
        team.acknowledged = found;
        marbles.push(
          ...placesOf("marble", survey).filter((place) => place !== "floor" || team === teams[0]),
        );
      }
      expect(marbles).toHaveLength(4);
    }
    expect(verbs).toEqual(new Set(["get", "drop", "put", "give"]));
  }, 300_000);
});
