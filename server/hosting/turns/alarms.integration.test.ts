import { defineBehavior, defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { databases } from "../../storage/test-support/databases.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { unitsInMemory } from "../../test-support/scenes.ts";

describe.each(databases())("on $name", ({ fresh }) => {
  test("an offline character's timers fire on time, before a crash and after it", async () => {
    const rung = [];
    const Bell = defineBehavior({
      name: "bell",
      created: (self) => self.schedule("ring", 100),
      timers: {
        ring(self) {
          rung.push(self.world.tick);
          self.schedule("ring", 100);
        },
      },
    });
    const game = await startTestGame({
      game: defineGame({ name: "bells", world: "none", behaviors: [Bell] }),
      yaml: "{ area: a, start: hall, rooms: { hall: {} } }",
      limits: { idleUnloadSeconds: 10 },
      store: await openForTest(await fresh()),
    });
    const ada = await game.join("Ada");
    await game.turn(() => ada.thing.attach(Bell, {}));
    await ada.type("quit");
    for (const ticks of [50, 103]) {
      await game.tick(ticks);
      expect(unitsInMemory(game).length).toBe(0);
    }
    await game.restart();
    expect(game.world.tick).toBe(150);
    await game.tick(50);
    expect(rung).toEqual([100, 200]);
  });
});
