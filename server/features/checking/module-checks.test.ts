import type { Module } from "hearthwild";
import { crafting, sky } from "hearthwild/kits";
import { expect, test } from "vitest";
import { z } from "zod";
import { checkSources } from "../../content/read-world.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { builtIn } from "../../staff/built-in.ts";

const WORLD = `area: a
start: yard
calendars:
  first: { hours: 12 }
  second: {}
climates:
  wet: { terrain: [marsh, moor, mrash] }
foraging:
  reeds: { terrain: mor, finds: [{ weight: 1 }] }
biomes: { moor: { names: [A Moor], descriptions: [Heather.] } }
kinds:
  bog: { is: room, attributes: { terrain: marsh } }
  walker: { is: npc, behaviors: { hearthwild.rounds: { stops: [{ hour: 12, room: yard }, { hour: 1, room: b/far }] } } }
rooms:
  yard: { is: bog, exits: { east: b/far }, contents: [walker] }
---
{ area: b, rooms: { far: {} } }`;

function check(...modules: Module[]) {
  const rules = gatherRules([builtIn, sky, crafting, ...modules]);
  return checkSources(rules, "world", [{ file: "a.yaml", text: WORLD }]).lines;
}

test("modules warn, at the line, of what takes several definitions to tell", () => {
  expect(check()).toEqual([
    expect.stringMatching(/^a.yaml:5:3: warning: A world has one calendar, which is "a\/first"/),
    expect.stringMatching(/^a.yaml:7:10: warning: .* terrain "mrash"\. Did you mean "marsh"\?$/),
    expect.stringMatching(/^a.yaml:9:12: warning: .* terrain "mor"\. Did you mean "moor"\?$/),
    expect.stringMatching(/^a.yaml:15:.* at hour 12, but the hours run from 0 to 11\.$/),
    expect.stringMatching(/^a.yaml:15:.* "b\/far" at hour 1, but a round keeps to its own area/),
  ]);
});

test("a section that the game has taken over is not shown to the kit", () => {
  const own = { name: "climate", section: "climates", schema: z.object({ terrains: z.json() }) };
  expect(check({ definitionTypes: [own] }).join()).not.toContain("mrash");
});
