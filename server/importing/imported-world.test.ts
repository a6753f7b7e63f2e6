import fc from "fast-check";
import { hurt } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { classic } from "../../games/classic/game.ts";
import { setBit } from "../circle/facts/facts.ts";
import { checkSources } from "../content/read-world.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { builtIn } from "../staff/built-in.ts";
import { imported } from "./test-support/fixtures.ts";

async function atTheWeir() {
  const game = await startTestGame({ game: classic, yaml: (await imported("tba")).yaml });
  expect(game.warnings).toEqual([]);
  return { game, ada: await game.join("Ada") };
}

test("its text, scenery and parts can be looked at", async () => {
  const { ada } = await atTheWeir();
  expect(await ada.type("look")).toContain(
    "staked in a long row across the current. A board is nailed to a post.\nSomebody has scratched ~~ into",
  );
  expect(await ada.type("look post")).toContain("  +-----------+\n  | NO  NETS  |");
  expect(await ada.type("look hook")).toContain("longer than you are");
  expect(await ada.type("look hook")).not.toContain("notch");
  expect(await ada.type("look boathook's notch")).toContain("One for each pike.");
  expect(await ada.type("look notch")).toContain("One for each pike.");
  await ada.type("north");
  for (const line of ["look view", "look up"]) expect(await ada.type(line)).toContain("Swifts");
  expect(await ada.type("look keeper")).toContain("Wearing a boathook and a tarred coat.");
});

test("a script that is missing is asked for under its real heading", async () => {
  const { "eel-weir-30/scripts.yaml": _scripts, ...yaml } = (await imported("tba")).yaml;
  await expect(startTestGame({ game: classic, yaml })).rejects.toThrow("under `dgScripts`");
});

test("its shop trades at its own rates, in the types that it buys", async () => {
  const { game, ada } = await atTheWeir();
  for (const line of ["get boathook", "get coat", "east"]) await ada.type(line);
  expect(await ada.type("buy pie")).toContain("6 gold");
  expect(await ada.type("sell boathook")).toContain("5 gold");
  await ada.type("sell coat");
  expect(await ada.type("inventory")).toContain("a tarred coat");
  await game.turn(() => hurt(ada.thing, 1));
  expect(await ada.type("eat pie")).toContain("You eat an eel pie.");
});

test("its locks open with their key, and a reset shuts and refills them", async () => {
  const { game, ada } = await atTheWeir();
  expect(await ada.type("get box")).toContain("can't");
  for (const line of ["get key", "unlock box", "open box", "get coins from box"])
    await ada.type(line);
  expect(await ada.type("gold")).toContain("40");
  await game.tick(600);
  expect(await ada.type("open box")).toContain("locked");
  for (const line of ["unlock box", "open box"]) await ada.type(line);
  expect(await ada.type("look box")).toContain("some wet coins");
});

test("an aggressive mobile attacks, and a death trap kills", async () => {
  const { game, ada } = await atTheWeir();
  expect(await ada.type("down")).toContain("The hatch is locked.");
  for (const line of ["get key", "unlock hatch", "open hatch", "down"]) await ada.type(line);
  game.fixDice(0.999);
  await game.tick(20);
  expect(ada.read()).toMatch(/rat hits you/);
  game.fixDice();
  expect(await ada.type("east")).toContain("You would need a boat");
  await game.turn(() => setBit(ada.thing, "WATERWALK", true));
  expect(await ada.type("east")).toContain("There is no surviving this place.");
  expect(ada.thing.parent?.name).toBe("The Weir Steps");
});

test("a wanderer keeps out of a NOMOB room, and in its zone", async () => {
  const { yaml } = await imported("tba", {
    "zon/30.zon": (text) => text.replace("D 0 3001 5 1\n", ""),
    "zon/31.zon": (text) => text.replace("D 0 3100 4 2\n", ""),
  });
  const game = await startTestGame({ game: classic, yaml });
  await game.join("Ada");
  const keeper = game
    .room("eel-weir-30/sluice-3000")
    .children.find(({ name }) => name === "the sluice keeper");
  const visited = new Set();
  // The dice pick each of its first four exits in turn.
  for (let step = 0; step < 16; step += 1) {
    game.fixDice(((step % 4) + 0.5) / 19);
    await game.tick(10);
    visited.add(keeper?.parent?.name);
  }
  expect(visited).toEqual(new Set(["The Weir Steps", "The Sluice"]));
});

test("whatever number a field holds, the result passes the check", async () => {
  const rules = gatherRules([builtIn, classic]);
  const file = fc.constantFrom(
    "wld/30.wld",
    "mob/30.mob",
    "obj/30.obj",
    "zon/30.zon",
    "shp/30.shp",
  );
  const odd = fc.constantFrom("0", "-1", "-7", "1", "3001", "65535", "2147483647", "x");
  const changes = fc.array(fc.tuple(fc.nat(150), odd), { minLength: 6, maxLength: 12 });
  const property = fc.asyncProperty(file, changes, async (name, pairs) => {
    const byPlace = new Map(pairs);
    let place = 0;
    const { yaml } = await imported("tba", {
      [name]: (text) => text.replace(/-?\d+/g, (number) => byPlace.get(place++) ?? number),
    });
    const sources = Object.entries(yaml).map(([path, text]) => ({ file: path, text }));
    const { lines } = checkSources(rules, "world", sources);
    expect(lines.filter((line) => !line.includes("warning:"))).toEqual([]);
  });
  await fc.assert(property, { seed: 9, numRuns: 15 });
});
