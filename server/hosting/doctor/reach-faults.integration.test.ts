import { create, defineBehavior, type Game, move, z } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import classic from "../../../games/classic/game.ts";
import { Party } from "../../../games/classic/test-support/party.ts";
import * as errands from "../../../games/classic/test-support/walkthrough.ts";
import { Compiler } from "../../engine/compiler/compiler.ts";
import { rowOf } from "../../engine/core/thing-row.ts";
import { exitToward } from "../../features/space/exit.ts";
import { findRoom } from "../../staff/building/subjects/find-room.ts";
import { ROWS_PER_PAGE } from "../../storage/sql/whole-tables.ts";
import { freshEmbedded, silentLog } from "../../storage/test-support/databases.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { changes, thing } from "../../storage/test-support/rows.ts";
import { plainGame, theOne } from "../../test-support/scenes.ts";
import { DEFAULT_LIMITS } from "../limits/limits.ts";
import { examine } from "./doctor.ts";

const GONE = "01900000-0000-7000-8000-000000000000";
const Vault = defineBehavior({ name: "vault", state: { ids: z.array(z.string()).default([]) } });
const rules = plainGame({ uses: [basic], behaviors: [Vault] });

const mill = (chest = "container: {}") => `
area: mill
start: yard
kinds:
  chest: { is: item, name: a chest, behaviors: { lockable: {}, ${chest} } }
  ruby: { is: item, name: a ruby, attributes: { value: 2 } }
  pie: { is: item, name: a pie, attributes: { value: 2 } }
  idol: { is: item, name: an idol, contents: [{ kind: item, name: an eye }] }
  stall: { is: fixture, name: a stall, behaviors: { shop: { stock: [pie] } } }
rooms:
  yard:
    exits: { north: { to: floor, door: { name: a door } } }
    contents:
      - chest
      - ruby
      - idol
      - stall
      - { kind: fixture, name: a statue, contents: [{ kind: item, name: a bead }] }
      - { kind: fixture, name: a well, events: [{ on: item_offered, call: accept }] }
      - { kind: fixture, name: a safe, behaviors: { vault: {} } }
  floor: {}
`;

async function clinic(world: { game: Game; yaml?: string } = { game: rules, yaml: mill() }) {
  const store = await openForTest(await freshEmbedded());
  const game = await startTestGame({ ...world, store });
  const ada = await game.join("Ada");
  const visit = async () => {
    const faults: string[] = [];
    const options = { game: world.game, limits: DEFAULT_LIMITS, log: silentLog };
    await examine(store, { ...options, onFault: (fault) => faults.push(fault) });
    return faults;
  };
  return { store, game, ada, visit };
}

test("what is authored, stored, sold, offered or kept by a behavior is not out of reach", async () => {
  const { game, ada, visit } = await clinic();
  await ada.type("get ruby", "put ruby in chest", "buy 3 pies", "sell pie", "give pie to well");
  await game.turn(() => {
    const safe = theOne(game, "a safe");
    safe.require(Vault).update({ ids: [create("mill/ruby", safe).id] });
    create("mill/ruby", theOne(game, "a stall"));
  });
  await game.reload(mill(""));
  const holders = ["a chest", "a stall", "a well", "a safe", "an idol", "a statue"];
  expect(holders.map((name) => theOne(game, name).children.length)).toEqual([1, 2, 1, 1, 1, 1]);
  expect(await visit()).toEqual([]);
});

test("an item out of reach is found, with who has or had it, and where", async () => {
  const { game, ada, visit } = await clinic({ game: rules, yaml: mill("") });
  const [ruby, chest] = [theOne(game, "a ruby"), theOne(game, "a chest")];
  await ada.type("get ruby");
  await game.turn(() => ruby.placeIn(chest));
  const fault = `The mill/ruby ${ruby.id} (${ruby.origin}) is out of reach: it lies in the mill/chest ${chest.id}, which is no container.`;
  expect(await visit()).toEqual([`${fault} Ada last held it. It is in the room mill/yard.`]);

  const bram = await game.join("Bram");
  await bram.type("get chest", "north");
  await game.turn(() => {
    bram.thing.name = "a stranger";
  });
  expect(await visit()).toEqual([`${fault} Bram carries it. It is in the room mill/floor.`]);
  await bram.type("quit");
  expect(await visit()).toEqual([`${fault} Bram carries it. Bram is offline.`]);
});

test("so is one in an area, the universe or an exit", async () => {
  const { game, visit } = await clinic();
  await game.turn(({ universe }) => {
    for (const place of [
      game.room("mill/yard").area,
      universe,
      exitToward(game.room("mill/yard"), "north").thing,
    ])
      create("mill/pie", place);
  });
  expect((await visit()).map((fault) => fault.split(": ")[1]).sort()).toEqual([
    "it lies in an area, and in no room.",
    "it lies in an exit, and is no door. It is in the room mill/yard.",
    "it lies in the universe, and in no room.",
  ]);
});

test("the owner of invalid state is named, even if her own state does not load", async () => {
  const { store, ada, visit } = await clinic();
  const body = { ...rowOf(ada.thing), parent: null, onDemand: true };
  await ada.type("quit");
  const tooNew = [{ name: "vault", version: 9, state: {} }];
  const things = [
    thing("bag", body.id, { kind: "mill/chest" }),
    thing("wand", "bag", { behaviors: tooNew }),
  ];
  for (const [name, state] of [
    ["Ada", { username: "Ada" }],
    ["ada", {}],
  ] as const) {
    const behaviors = [{ name: "player", version: 9, state }];
    await store.commit(changes({ things: [{ ...body, behaviors }, ...things] }));
    expect(await visit()).toEqual([
      expect.stringMatching(`^The player .* invalid state.* It is the character ${name}\\.`),
      expect.stringMatching(`^The item wand .* invalid state.* ${name} carries it\\.`),
    ]);
  }
});

test("on the shelf, only state is checked, and that each unit has its lot", async () => {
  const { store, visit } = await clinic();
  const having = (name, state) => ({ behaviors: [{ name, version: 1, state }] });
  const shelved = { onDemand: true, own: { custody: { shelved: true } } };
  const things = [
    thing("keep", null, { kind: "area", origin: "keep/", ...shelved }),
    thing("hall", "keep", { kind: "room", origin: "keep/hall" }),
    thing("hole", "hall", having("exit", { direction: "down", to: GONE })),
    thing("stair", "hall", having("exit", { direction: "up", to: "keep/tower" })),
    thing("casket", "hall", { origin: "keep/hall#1" }),
    thing("crown", "casket", having("container", { capacity: "lots" })),
  ];
  const lot = (root: string) => ({
    collection: "shelf",
    key: root,
    value: { root, name: "a sack", awaits: [], leftovers: 1, owners: ["Ada"] },
  });
  await store.commit(
    changes({
      things: [...things, thing("stray", null, shelved)],
      records: [lot("keep"), lot("lost")],
    }),
  );
  expect(await visit()).toEqual([
    expect.stringMatching(
      /crown has invalid state.* It is in the room keep\/hall, on the shelf\.$/,
    ),
    expect.stringContaining("stray is out of reach: it is on the shelf, but in no lot."),
    "The shelf lists a sack, with 1 thing left by Ada, but that is not stored.",
  ]);
});

test("Classic has no faults after its quests, some trade and a walk on the frontier", async () => {
  const { game, ada, visit } = await clinic({ game: classic });
  const party = new Party(game, [ada]);
  for (const errand of [errands.takeTour, errands.takeLevels, errands.serveWarrant])
    await errand(party);
  await errands.deliverLetter(party);
  await game.turn(() => move(ada.thing, findRoom(ada.thing, "20,20")));
  await party.type("north, east, drop all, south, west");
  expect(ada.last("room")?.terrain).toBeDefined();
  expect(await visit()).toEqual([]);
});

test("a room whose Things fill many pages is not compiled again for each", async () => {
  const pins = `{ kind: item, name: a pin, count: ${5 * ROWS_PER_PAGE} }`;
  const yaml = `{ area: mill, start: yard, rooms: { yard: { contents: [${pins}] } } }`;
  const { visit } = await clinic({ game: rules, yaml });
  const compile = vi.spyOn(Compiler.prototype, "compile");
  onTestFinished(() => compile.mockRestore());
  expect(await visit()).toEqual([]);
  const times = compile.mock.calls.filter(([key]) => key === "room:mill/yard").length;
  expect([1, 2]).toContain(times);
});
