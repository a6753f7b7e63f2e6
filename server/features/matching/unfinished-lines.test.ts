import { describe, expect, test } from "vitest";
import { namesIn, scene, yard } from "../../test-support/scenes.ts";

const THINGS = `
  { kind: item, name: a hat }, { kind: item, name: a red fig }, { kind: item, name: a blue fig },
  { kind: item, name: a sack, behaviors: { container: {} } }, { kind: npc, name: a miller }`;

async function start() {
  const exits = "    exits: { south: lane }\n  lane: {}";
  const { game, ada } = await scene(yard(THINGS.replaceAll("\n", "")) + exits);
  return { ada, bob: await game.join("Bob") };
}

describe("a line that stops short", () => {
  test.each([
    ["get; hat", "You take a hat."],
    ["pick up; a hat", "You take a hat."],
    ["get; turnip", "You see no turnip here."],
    ["get; no", "Never mind."],
    ["get hat; put hat; sack", "You put a hat in the sack."],
    ["get hat; put; hat; in the sack", "You put a hat in the sack."],
    ["get hat; put hat into", "Into what?"],
    ["get hat; drop hat in; sack", "You put a hat in the sack."],
    ["get hat; give hat; to bob", "You offer a hat to Bob."],
    ["get figs; give fig to; bob; blue", "You offer a blue fig to Bob."],
    ["talk to; miller", "The miller has nothing to say."],
  ])("`%s` ends with %j", async (lines, last) => {
    const { ada } = await start();
    const all = lines.split("; ");
    await ada.type(...all.slice(0, -1));
    expect(await ada.type(all.at(-1))).toBe(last);
  });

  test.each(["inv", "look hat", "south; north", "'hat"])("is dropped by `%s`", async (lines) => {
    const { ada } = await start();
    await ada.type("get", ...lines.split("; "));
    expect(await ada.type("hat")).toContain('There is no command "hat"');
    expect(namesIn(ada.thing)).toEqual([]);
  });

  test("is finished only by a name, so a mistyped command is never said aloud", async () => {
    const { ada, bob } = await start();
    bob.read();
    expect(await ada.type("say", "tlel cyd a secret")).toContain('There is no command "tlel"');
    expect(bob.read()).toBe("");
  });
});

test("a verb alone may end with a full stop", async () => {
  const { ada } = await start();
  expect(await ada.type("i.")).toBe("You are carrying nothing.");
});
