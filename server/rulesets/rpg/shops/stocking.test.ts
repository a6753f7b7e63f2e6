import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { succeed } from "../../../staff/building/test-support/workshop.ts";

const MARKET = `area: m
start: stall
kinds:
  bun: { is: food, attributes: { value: 2 } }
  pie: { is: food }
  axe: { is: weapon }
rooms:
  stall:
    contents:
      - { kind: npc, name: a trader, behaviors: { shop: { stock: [bun] } } }
`;

async function admin() {
  const game = await startTestGame({ game: basic, yaml: MARKET });
  expect(game.warnings).toEqual([]);
  return game.join("Root", { role: "admin" });
}

test("stock needs no brackets, and a builder is warned of what has no value", async () => {
  const root = await admin();
  const seen = await succeed(root, "@set trader stock = bun, pie");
  expect(seen.match(/Warning: .*/g)).toEqual([
    expect.stringMatching(/"m\/pie" has no value.*does not sell it.*@set kind pie value = 5/),
  ]);
  expect(await succeed(root, "@set kind pie value = 5", "list")).toMatch(/bun.*pie/s);
});

test("so is the author of a file", async () => {
  const game = await startTestGame({ game: basic, yaml: MARKET.replace("[bun]", "[bun, pie]") });
  expect(game.warnings).toEqual([expect.stringMatching(/:10:\d+: warning: .*pie" has no value/)]);
});

test("dice for `damage` are the weapon's, on a kind as on a Thing", async () => {
  const root = await admin();
  expect(await succeed(root, "@set kind axe damage = 1d8", "@create axe", "look axe")).toContain(
    "1d8 damage",
  );
  expect(await succeed(root, "@set axe damage = 2d6", "look axe")).toContain("2d6 damage");
  expect(await succeed(root, "@set axe damage = 2")).toMatch(/attributes.damage.*weapon.damage/s);
  expect(await succeed(root, "@set kind axe verb = chop")).toContain("behaviors.weapon.verb");
});
