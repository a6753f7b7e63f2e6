import { readdirSync } from "node:fs";
import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import * as kits from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { blocksIn, expectTranscript } from "./test-support/blocks.ts";

const modules = { ...kits };
const names = readdirSync(new URL("../server/kits", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "test-support")
  .map(({ name }) => name)
  // It needs a stand-in for Discord, so its own test runs its page.
  .filter((name) => name !== "discord");

test.each(names)(
  "the example of the %s kit plays as its page shows, alone on basic",
  async (name) => {
    const page = `kits/${name}.md`;
    const yaml = Object.fromEntries(
      blocksIn(page, "yaml").map((text, index) => [`${index}.yaml`, text]),
    );
    const game = await startTestGame({
      game: defineGame({ name, uses: [basic, modules[name]] }),
      yaml,
    });
    expect(game.warnings).toEqual([]);
    const ada = await game.join("Ada");
    await game.join("Bob");
    ada.read();
    game.fixDice(0.5);
    await expectTranscript(ada, blocksIn(page, "text").join(""));
  },
);
