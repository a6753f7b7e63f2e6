import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { groups, profile, stealth } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("words that are not said aloud leave a hider hidden, and so does being asked after", async () => {
  const game = await startTestGame({
    game: defineGame({ name: "g", uses: [basic, groups, profile, stealth] }),
    yaml: "{ area: a, start: r, rooms: { r: {} } }",
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await bob.type("follow ada");
  await ada.type("group bob");
  game.fixDice(0.99);
  await bob.type("hide", "gsay psst", "title the Shy", "bug It is draughty.", "afk Tea.");
  expect(await ada.type("finger bob", "tell bob hello")).toMatch(/Tea.*Tea/s);
  expect(await ada.type("look")).not.toContain("Bob");
  await bob.type("say boo");
  expect(await ada.type("look")).toContain("You see Bob");
});
