import { defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { troupe } from "../hosting/test-support/troupe.ts";
import { plainGame, scene, TOWER } from "../test-support/scenes.ts";

test("a player who has gone cannot type, so no test passes on their silence", async () => {
  const { ada } = await scene();
  await expect(ada.type("quit", "look")).rejects.toThrow(/Ada cannot type "look"/);
});

test("fixed dice stay fixed across a restart", async () => {
  const { game } = await scene();
  game.fixDice(0.25);
  await game.restart();
  expect(await game.turn(({ random }) => random.fraction())).toBe(0.25);
});

test("a list answers a menu in order, and then leaves it to its first choice", async () => {
  const picked: string[] = [];
  const game = defineGame({
    ...plainGame(),
    async createPlayer(dialog) {
      const choices = ["done", "wit", "luck"];
      while (picked.at(-1) !== "done")
        picked.push(await dialog.ask({ field: "raise", label: "Raise what?", choices }));
      return () => undefined;
    },
  });
  const answers = { raise: ["luck", "wit", "luck"] };
  const started = await startTestGame({ game, yaml: TOWER });
  for (const name of ["Ada", "Bob"]) {
    await started.join(name, { answers });
    expect(picked.splice(0)).toEqual(["luck", "wit", "luck", "done"]);
  }
});

test("a test player follows a change of character, also through a restart", async () => {
  const { game } = await troupe();
  const cyd = await game.join("Cyd");
  await cyd.type("characters new Dot", "characters play Dot", "north");
  for (let restarts = 0; restarts < 3; restarts += 1) {
    expect([cyd.name, cyd.thing.name, cyd.thing.parent?.name]).toEqual(["Cyd", "Dot", "Yard"]);
    expect(cyd.thing.isPlayed).toBe(true);
    await game.restart();
  }
  expect((await game.join("Cyd")).thing.name).toBe("Cyd");
});
