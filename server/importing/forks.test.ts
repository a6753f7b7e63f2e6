import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { importCircle } from "./import-circle.ts";

const room = (vnum: number, line = "1 0 0", sections = "") =>
  `#${vnum}\nYard~\nA yard.\n~\n${line}\n${sections}S\n`;
const exit = (side: number, to: number, door = 0) => `D${side}\n~\n~\n${door} -1 ${to}\n`;
const mobile = (flags = "b 0 0 S", fighting = "4 16 5 2d4+10 1d6+1", rest = "") =>
  `#100\ngoose~\na goose~\nA goose hisses.\n~\n~\n${flags}\n${fighting}\n3 40\n8 8 0\n${rest}`;
const object = (lines = "5 0 an\n0 2 4 3\n6 20 0", vnum = 100) =>
  `#${vnum}\nrake~\na rake~\nA rake lies here.~\n~\n${lines}\n`;
const zone = (resets = "", header = "Farm~\n199 10 2") => `#1\n${header}\n${resets}S\n`;
const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");

/** A world with one file of each type, and no indexes. */
async function farm(files: Record<string, string>) {
  const folder = await temporaryFolder();
  const [source, destination] = [join(folder, "world"), join(folder, "out")];
  const all = { zon: zone(), wld: room(100), mob: mobile(), obj: object(), ...files };
  for (const [name, text] of Object.entries(all)) {
    const path = join(source, name.includes("/") ? name : `${name}/1.${name}`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
  const run = (allowLosses = false, beforeWriting = async () => {}) =>
    importCircle({
      source,
      destination,
      encoding: "utf-8",
      allowLosses,
      async stage(title, _files, work) {
        await work(() => undefined);
        if (title === "Writing") await beforeWriting();
      },
    });
  return { destination, run };
}

async function imported(files: Record<string, string>) {
  const { destination, run } = await farm(files);
  const ledger = await run();
  const read = async (name: string) =>
    parse(await readFile(join(destination, "farm-1", `${name}.yaml`), "utf8"));
  return {
    ledger,
    summary: ledger.summary().join("\n").replace(/ +/g, " "),
    zone: await read("zone"),
    rooms: (await read("rooms")).rooms,
    goose: (await read("mobiles")).kinds["goose-100"],
    rake: (await read("objects")).kinds["rake-100"],
  };
}

describe("what a fork adds is counted, and the rest is read as Circle's", () => {
  const PROGRAM = ">greet_prog 100~\nsay Honk\nS\n~\n|\n";
  let plain: Awaited<ReturnType<typeof imported>>;
  beforeEach(async () => {
    plain ??= await imported({});
  });

  test.each([
    ["obj", object("5 0 0 0 0 8193 0 0 0\n0 2 4 3 0 0 0 9\n6 20 0"), "after the values 1"],
    ["obj", object("5 0 an 0 7\n0 2 4 3\n6 20"), "after the flags 1"],
    ["obj", object("5 0 an\n0 2 4 3\n6 20 0 0 77\n0 0 0"), "after the level 1"],
    ["obj", object("5 0 a0n\n0 2 4 3\n6 20 0\nZ\n4\nP\nbless\nc 1"), "Z 1, P 1"],
    ["mob", mobile("b x y 0 S"), "among the flags 1"],
    ["mob", mobile("b 0 0 X", "4 16 5 2d4+10d1 1d6+1"), "after the dice 1"],
    ["mob", mobile(undefined, undefined, "T 80 1d4+0\nE 1 2\n"), "T 1, E 1"],
    ["mob", mobile(undefined, undefined, PROGRAM), "1 Mobiles: MOBprograms"],
    ["wld", room(100, "1 0 0 5 0"), "after the sector 1"],
    ["wld", room(100, "1 0 0 -1 0 0 0 5"), "after the sector 1"],
    ["wld", room(100, undefined, `${exit(10, 100)}O\nA gap.\n~\n0 0 1\n`), "D10 1, O 1"],
    ["wld", room(100, undefined, PROGRAM), "1 Rooms: MOBprograms"],
    ["zon", zone("", "Farm~\n199 10 2 7 -1"), "after the reset mode 1"],
    ["zon", zone("", "Farm~\nAnn~\nALL~\n3001 0\n199 10 2\n1 1 1"), "3 Zones: header lines"],
    ["zon", zone("L 0 1 2\nM 1 100 1 100\nV 0 1306 0 100\n"), "L 1, V 1"],
  ])("%s, case %#", async (type, text, counted) => {
    const fork = await imported({ [type]: text });
    expect(fork.ledger.faults).toEqual([]);
    expect(fork.summary).toContain(counted);
    for (const part of ["zone", "rooms", "goose", "rake"] as const)
      expect(fork[part]).toEqual(plain[part]);
  });

  test("a mobile's numbers in another form are taken from its level", async () => {
    const { goose, summary } = await imported({ mob: mobile("b 0 0 S", "X6 9 9 9 9 9 1d1+50") });
    const usual = await imported({ mob: mobile("b 0 0 S", "6 14 7 1d1+50 1d6+1") });
    expect(goose).toEqual(usual.goose);
    expect(summary).toContain("THAC0 and armor class 1, damage 1");
  });
});

describe("what a fork means otherwise", () => {
  test("makes no death trap of every room, and no mobile immortal", async () => {
    const wld = many(20, (index) => room(100 + index, "1 b 0"));
    const { rooms, goose, summary } = await imported({ wld, mob: mobile("bs 0 0 S") });
    expect(rooms["yard-100"].traits).toBeUndefined();
    expect(goose.behaviors.combatant).toMatchObject({ level: 4 });
    expect(summary).toMatch(/Check these:.*DEATH \(on 20 of 20\).*NOKILL/s);
  });

  test("has its diagonals, and their doors, where its map puts them", async () => {
    const corner = (at: number) =>
      room(at, undefined, exit(0, at + 1) + exit(6, at + 2, 1)) +
      room(at + 1, undefined, exit(1, at + 2)) +
      room(at + 2);
    const wld = many(5, (index) => corner(100 + 3 * index));
    const { rooms } = await imported({ wld, zon: zone("D 0 100 6 1\n") });
    expect(rooms["yard-100"].exits.northeast).toMatchObject({ door: { closed: true } });
  });
});

test("with no temple, players start in a peaceful room of the largest region, but not in a dead end", async () => {
  const limbo = room(100, undefined, exit(0, 100));
  const town = room(101, undefined, exit(1, 102)) + room(102, "1 e 0", exit(3, 101));
  expect((await imported({ wld: limbo + town })).zone.start).toBe("yard-102");
  const lane =
    room(101, undefined, exit(1, 102) + exit(3, 103)) + room(103, undefined, exit(1, 101));
  const guild = room(102, "1 e 0", exit(3, 101));
  expect((await imported({ wld: guild + lane })).zone.start).toBe("yard-101");
});

test("the resets T and V reach what was just loaded, or a room", async () => {
  const { rooms, summary } = await imported({
    trg: many(2, (index) => `#${100 + index}\nHonk~\n0 g 100\n~\nsay Honk\n~\n`),
    mob: mobile(undefined, undefined, "T 100\n"),
    zon: zone(`M 0 100 2 100\nT 1 0 101 0\nV 1 0 0 0 Mood very cross\nM 0 100 2 100
      O 0 100 1 100\nT 1 1 100 0\nT 1 0 100 0\nT 0 2 101 100\nV 0 2 7 100 gate 1\n`),
  });
  const having = (...scripts: string[]) => ({ "circle.scripts": { scripts } });
  expect(rooms["yard-100"]).toMatchObject({
    behaviors: having("honk-101"),
    flags: ["dg/gate..7=1"],
    contents: [
      { behaviors: having("honk-100", "honk-101"), flags: ["dg/mood=very cross"] },
      "goose-100",
      { kind: "rake-100", behaviors: having("honk-100") },
    ],
  });
  expect(summary).toContain("1 Resets: give a script or a variable to nothing");
});

describe("losing most of a type", () => {
  const obj = object() + many(12, (index) => object("Type: Rake", 101 + index));

  test("fails with the cause and an example, and leaves the way clear to go on anyway", async () => {
    const { destination, run } = await farm({ obj });
    await expect(run()).rejects.toThrow(
      /^12 of 13 objects could not be read.\n.*\(12\): Expected a type.*\n.*1\.obj:14:1: .*"Type: Rake"/,
    );
    expect(existsSync(destination)).toBe(false);
    const ledger = await run(true);
    const faultsIn = (lines: string[]) => lines.filter((line) => line.includes("Skipped"));
    expect(faultsIn(ledger.summary())).toHaveLength(10);
    expect(ledger.summary()).toContain("      12  of 13 objects");
    expect(faultsIn(ledger.fullReport())).toHaveLength(12);
  });

  test.each([
    [{ obj: "<objects/>" }, "not in Circle's format"],
    [{ "mob/index": "1.mob\n2.mob\n3.mob\n$\n" }, "2 of 3 mob files"],
    [{ "../misc/socials": "<socials/>" }, "1 of 1 social could not"],
    [{ zon: zone("load goose\n") }, "1 of 1 reset could not"],
  ])("fails for %j too", async (files, reason) => {
    await expect((await farm(files)).run()).rejects.toThrow(reason);
  });
});

test("a write that fails takes back what was written", async () => {
  const { destination, run } = await farm({});
  const block = async () =>
    void (await mkdir(join(destination, "import-report.txt", "x"), { recursive: true }));
  await expect(run(false, block)).rejects.toThrow("cannot be written");
  expect(await readdir(destination)).not.toContain("farm-1");
});
