import { expect, test } from "vitest";
import { hasFlag } from "../../engine/chains/flags.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { scene } from "../../test-support/scenes.ts";
import { CodeLayer } from "../blueprint/layers.ts";

function study(part: string, flag: string) {
  return `area: a
start: study
kinds:
  desk:
    is: fixture
    name: a desk
    parts:
      ${part}: { name: drawer, material: wood, parts: { 2: { name: knob, material: wood } } }
rooms:
  study:
    contents: [desk]
    events: [{ on: heard, call: set_flag, with: { flag: ${flag}, who: actor } }]
`;
}

test("what release 0.1.0 stored under a part's or a flag's number is found as typed", async () => {
  const { game, ada } = await scene(study("1", "1.1"));
  const [bob, root] = [await game.join("Bob"), await game.join("Root", { role: "admin" })];
  await succeed(root, "@set kind desk parts.1.description = It sticks.");
  await succeed(ada, "say hi", "burn knob of desk", "burn drawer of desk");
  await succeed(bob, "say hi", "quit");
  await game.restart();
  // That release kept no such list.
  await game.turn(() => {
    const code = game.world.records(CodeLayer);
    for (const key of [...code.entries().keys()]) code.set(key, undefined);
  });

  expect(await game.reload(study("01", "1.10"))).not.toContain("warning");
  for (const _ of ["at once", "after a restart"]) {
    expect(await ada.type("look drawer of desk")).toMatch(/It sticks\..*charred/s);
    expect(await ada.type("look knob of desk")).toContain("charred");
    expect(hasFlag(ada.thing, "1.10")).toBe(true);
    await game.restart();
  }
  expect(hasFlag((await game.join("Bob")).thing, "1.10")).toBe(true);
});

test("since then, 1.10 is another flag than 1.1", async () => {
  const { game, ada } = await scene(study("1", "1.1"));
  await ada.type("say hi");
  await game.reload(study("1", "1.10"));
  expect([hasFlag(ada.thing, "1.1"), hasFlag(ada.thing, "1.10")]).toEqual([true, false]);
});
