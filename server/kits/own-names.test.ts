import {
  defineCommand,
  defineGame,
  defineHandler,
  definitionsIn,
  type Module,
  z,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { everyKit } from "./test-support/every-kit/game.ts";

const KITS = everyKit.uses.filter((module) => module !== basic);
const namesOf = (field) => KITS.flatMap((kit) => kit[field] ?? []);
const VERBS = namesOf("commands").flatMap(({ name, offeredBy }) => (offeredBy ? [] : name));
const SECTIONS = namesOf("definitionTypes").map(({ name, section }) => ({
  name,
  section,
  schema: z.strictObject({ ours: z.boolean() }),
}));
const HANDLERS = namesOf("handlers").map(({ name }) => name);

/** It has a command, a section and a handler of every name that any kit has. */
const rival: Module = {
  commands: [...VERBS, "company"].map((name) =>
    defineCommand({ name, help: "Is ours.", run: ({ actor }) => actor.tell(`Our ${name}.`) }),
  ),
  definitionTypes: SECTIONS,
  handlers: HANDLERS.map((name) =>
    defineHandler({ name, summary: "Ours", run: ({ actor }) => actor?.tell(`Our ${name}.`) }),
  ),
  traits: { dark: { description: "It is painted black." } },
};

const yaml = JSON.stringify({
  area: "a",
  start: "hall",
  ...Object.fromEntries(SECTIONS.map(({ section }) => [section, { one: { ours: true } }])),
  rooms: {
    hall: {
      name: "Hall",
      traits: ["dark"],
      contents: [
        {
          kind: "fixture",
          name: "a bell",
          events: HANDLERS.map((call) => ({ on: "examined", call })),
        },
      ],
    },
  },
});

test("every kit gives way", () => {
  expect(VERBS).toEqual(expect.arrayContaining(["smile", "mail", "craft", "quests"]));
  expect(KITS.filter(({ givesWay }) => !givesWay)).toEqual([]);
});

test.each([
  { order: "before", uses: [basic, rival, ...KITS] },
  { order: "after", uses: [basic, ...KITS, rival] },
])("a game's own names win when its module stands $order the kits", async ({ uses }) => {
  const game = await startTestGame({ game: defineGame({ name: "rival", uses }), yaml });
  const ada = await game.join("Ada", { role: "admin" });
  await game.tick(100);
  for (const verb of VERBS) expect(await ada.type(`${verb} 1`)).toBe(`Our ${verb}.`);
  expect(await ada.type("look")).toMatch(/^Hall\nIt is painted black/);
  expect(await ada.type("look bell")).toContain(HANDLERS.map((name) => `Our ${name}.`).join("\n"));
  expect(await ada.type("help company")).toMatch(/Is ours\.$/);
  const sizes = await game.turn((world) => SECTIONS.map((type) => definitionsIn(world, type).size));
  expect(sizes).toEqual(SECTIONS.map(() => 1));
});
