import { describe, expect, test } from "vitest";
import { imported } from "./test-support/fixtures.ts";

const ROOMS = "eel-weir-30/rooms.yaml";

describe("a tbaMUD world", () => {
  test("becomes a folder for each zone, and starts in room 3001", async () => {
    const { yaml, read, faults } = await imported("tba");
    expect(faults).toEqual([]);
    expect(Object.keys(yaml)).toEqual([
      "circle.yaml",
      "culvert-31/rooms.yaml",
      "culvert-31/zone.yaml",
      "eel-weir-30/mobiles.yaml",
      "eel-weir-30/objects.yaml",
      ROOMS,
      "eel-weir-30/scripts.yaml",
      "eel-weir-30/zone.yaml",
      "procedures.yaml",
    ]);
    expect(yaml["eel-weir-30/scripts.yaml"]).toContain("code: |\n");
    expect(yaml["eel-weir-30/zone.yaml"]).toContain("# Built by The Weir Guild");
    expect(read("eel-weir-30/zone.yaml")).toEqual({
      area: "eel-weir-30",
      name: "Eel Weir",
      start: "weir-steps-3001",
      zones: {
        vnums: {
          number: 30,
          first: 3000,
          last: 3099,
          listed: { name: "Eel Weir", min: 1, max: 5 },
        },
      },
      reset: { every: "10m", whenEmpty: false },
    });
    expect(read("culvert-31/zone.yaml").reset).toEqual({ every: "5m", whenEmpty: true });
    expect(yaml[ROOMS]).toMatch(/^ +\| NO {2}NETS {2}\|$/m);
  });

  test("has one door for two sides that disagree, and no way back that it was not given", async () => {
    const { read } = await imported("tba");
    const { rooms } = read(ROOMS);
    expect(rooms["weir-steps-3001"].exits.down.door).toEqual({
      name: "the hatch",
      keywords: ["hatch", "trapdoor"],
      closed: true,
      locked: true,
      key: "brass-key-3004",
    });
    expect(read("culvert-31/rooms.yaml").rooms["culvert-3100"].exits.up).toBe(
      "eel-weir-30/weir-steps-3001",
    );
    expect(rooms["pie-stall-3002"].exits).toEqual({
      west: "weir-steps-3001",
      northeast: { to: "sluice-3000", oneWay: true },
    });
  });

  test("has combat numbers on the rising scale", async () => {
    const { read } = await imported("tba");
    const mobiles = read("eel-weir-30/mobiles.yaml").kinds;
    // Classic gives 3 damage for this strength: Circle's 1 for it, and the 2 on its dice.
    expect(mobiles["sluice-keeper-3001"].attributes).toEqual({ strength: 16 });
    expect(mobiles["sluice-keeper-3001"].behaviors).toEqual({
      combatant: { level: 3, health: 20, armor: 13, accuracy: 0, damage: "1d6", verb: "punch" },
      "circle.scripts": { scripts: ["greeting-3000"] },
      purse: { gold: 12 },
    });
    expect(mobiles["eel-wife-3000"].properties).toEqual(["protected"]);
    expect(mobiles["eel-wife-3000"].flags).toContain("pronouns=she");
    const { kinds } = read("eel-weir-30/objects.yaml");
    expect(kinds["boathook-3001"].behaviors.weapon).toEqual({ damage: "2d4", verb: "pierce" });
    expect(kinds["tarred-coat-3002"].behaviors).toEqual({
      wearable: { slot: "body" },
      armor: { bonus: 2.1 },
      "circle.grants": { saves: 1 },
      bonus: { stats: { strength: 2, armor: 1 } },
    });
  });

  test("is placed as its resets, if-flags and limits say", async () => {
    const { rooms } = (await imported("tba")).read(ROOMS);
    expect(rooms["sluice-3000"].contents[0]).toEqual({
      kind: "sluice-keeper-3001",
      contents: [
        { kind: "boathook-3001", worn: "wield" },
        { kind: "tarred-coat-3002", worn: "body" },
        "brass-key-3004",
      ],
    });
    expect(rooms["weir-steps-3001"].contents.slice(0, -1)).toEqual([
      { kind: "tackle-box-3003", contents: ["wet-coins-3005"] },
      "brass-key-3004",
      "boathook-3001",
      "tarred-coat-3002",
    ]);
    expect(rooms["pie-stall-3002"].contents).toEqual(["eel-wife-3000"]);
  });

  test("is accounted for", async () => {
    const { ledger } = await imported("tba", { "wld/32.wld": () => "$~\n" });
    const summary = ledger.summary().map((line) => line.trim().replace("  ", " "));
    for (const working of ["DETECT_INVIS 1", "SAVING_SPELL 1"])
      expect(summary).not.toContain(working);
    expect(summary).toEqual(
      expect.arrayContaining([
        "2 zones",
        "5 rooms",
        "3 mobiles",
        "6 objects",
        "1 shop",
        "1 script",
        "1 Dangling references: exits",
        "1 Dangling references: resets",
        "1 Doors: differences between their two sides",
        "1 Files: in no index",
        "1 Resets: would pass their limit",
        "1 Resets: depend on one that did not run",
        "1 Special procedures: mobiles marked as having one",
      ]),
    );
    expect(ledger.fullReport()).toContainEqual(
      expect.stringMatching(/30\.zon:20:1: 3999 is not among the objects$/),
    );
  });
});

test("a CircleMUD 3 world, with its short headers and its old shop file", async () => {
  const { read, faults } = await imported("circle3");
  expect(faults).toEqual([]);
  expect(read("chalk-pit-7/zone.yaml")).toEqual({
    area: "chalk-pit-7",
    name: "Chalk Pit",
    start: "rim-700",
    zones: { vnums: { number: 7, first: 700, last: 799, listed: { name: "Chalk Pit" } } },
  });
  const { rooms } = read("chalk-pit-7/rooms.yaml");
  expect(rooms["rim-700"]).toMatchObject({
    properties: ["peaceful", "outdoors"],
    attributes: { terrain: "hills" },
  });
  expect(rooms["floor-701"].contents).toEqual(["carver-700-object"]);
  expect(read("chalk-pit-7/mobiles.yaml").kinds["carver-700"].behaviors).toEqual({
    combatant: { level: 4, health: 28, armor: 22, accuracy: 1, damage: "2d3+1", fleesAt: 25 },
    purse: { gold: 2000 },
    shop: {
      stock: ["cloudy-tonic-701"],
      buys: ["potion"],
      markup: 2,
      pays: 0.25,
      funds: 2000,
      says: expect.objectContaining({ bought: "{gold}, please.", unwanted: "Not my trade." }),
    },
    "circle.keeper": { rooms: [700] },
  });
  expect(read("chalk-pit-7/objects.yaml").kinds["cloudy-tonic-701"]).toMatchObject({
    attributes: { value: 1 },
    behaviors: {
      "circle.magic": {
        form: "potion",
        level: 10,
        spells: ["cure light", "bless", "invisibility"],
      },
    },
  });
  expect(JSON.stringify(read("chalk-pit-7/mobiles.yaml"))).toContain("circle/detect-invis");
});

describe("files as they are found", () => {
  const FILES = ["wld/index", "wld/30.wld", "mob/30.mob", "obj/30.obj", "zon/30.zon", "shp/30.shp"];

  test.each<[string, (text: string) => string]>([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["spaces after each line", (text) => text.replaceAll("\n", " \n")],
    ["control characters", (text) => `${text.replaceAll("e", "e\x07\0")}\x1a`],
    ["no closing $", (text) => text.replace(/\$~?\n$/, "")],
  ])("with %s, give the same world", async (_, edit) => {
    const edited = await imported("tba", Object.fromEntries(FILES.map((file) => [file, edit])));
    expect(edited.faults).toEqual([]);
    expect(edited.yaml).toEqual((await imported("tba")).yaml);
  });

  test("in Latin-1, are read as such, or else the option is named", async () => {
    const edits = {
      "wld/30.wld": (text: string) => Buffer.from(text.replace("Pie Stall", "Café"), "latin1"),
    };
    expect((await imported("tba", edits, "latin1")).read(ROOMS).rooms["cafe-3002"].name).toBe(
      "The Café",
    );
    expect((await imported("tba", edits)).faults).toEqual([
      expect.stringMatching(/^wld\/30\.wld:50: .*--encoding latin1/),
    ]);
  });

  test.each([
    ["wld/30.wld", "30 0 0 0 0 6", "30 0 0", "rooms", 5, undefined],
    [
      "wld/30.wld",
      "30 0 0 0 0 6",
      "30 0",
      "rooms",
      4,
      ':5: Skipped room 3000, from line 1. Expected a zone, flags and a sector, but found "30 0".',
    ],
    ["wld/30.wld", "+\n~\nS", "+\nS", "rooms", 4, ":50: Skipped room 3001, from line 20."],
    [
      "wld/30.wld",
      "#3002",
      "#3000",
      "rooms",
      4,
      ":49: Skipped room 3000: wld/30.wld:1 has that number already.",
    ],
    ["mob/30.mob", "2d8+11", "2x8", "mobiles", 2, ":20: Skipped mobile 3001"],
    ["obj/30.obj", "0 2 4 11", "0 2 4", "objects", 5, ":15: Skipped object 3001"],
    ["shp/30.shp", "1.50", "1,50", "shops", 0, ":5: Skipped shop 3000"],
    [
      "zon/30.zon",
      "M 0 3001 1 3000",
      "M 0 3001",
      "zones",
      2,
      ":8: Skipped a reset. Expected 4 numbers after M",
    ],
    ["zon/31.zon", "3100 3199 5 1", "soon", "rooms", 5, ":4: Skipped zone 31"],
    ["wld/index", "31.wld", "../content/zon/31.zon", "rooms", 3, ":2: The index lists"],
  ])("with %s's %j as %j, the rest still imports", async (file, from, to, what, count, fault) => {
    const { ledger, faults } = await imported("tba", { [file]: (text) => text.replace(from, to) });
    expect(faults).toEqual(fault ? [expect.stringContaining(file + fault)] : []);
    expect(ledger.converted.get(what)).toBe(count);
  });
});
