import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { dumpTables } from "../storage/test-support/dump-tables.ts";
import { Bot } from "./test-support/bot.ts";
import { runCli } from "./test-support/cli-process.ts";
import { restoreFormat1 } from "./test-support/format-1.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";
import { flagsFor, type ServerOptions } from "./test-support/server-process.ts";

const PLAYERS = ["Root", "Bea", "Ada", "Cyd"];
const STILL_CLOCK = ["--tick-ms", "600000"];

const ROOTS_STEPS = [
  "@area grant Bea",
  "@describe Smoke has blackened the banners.",
  "@destroy cup",
  "@destroy box",
  "@destroy moth",
  "@destroy room attic",
];
const BEAS_STEPS = [
  "@area new Fox Hollow",
  "@dig north Market Glade",
  "@link down keep/pantry",
  "@kind brass-key item a brass key",
  "@create brass-key",
  "@door north an oak door locked key brass-key",
  "@create fixture a wicker hamper",
  "@set hamper container = true",
  "@set hamper capacity = 5",
  "@create 2 item in hamper = a wax candle",
  "@flag hamper heirloom",
  "@create npc Marta",
  '@bind marta heard reply {keywords: [hello], text: "Mind the door, {actor}."}',
  "@area open",
];
const BEAS_UNDONE_STEP = "@rename The Earth";

async function logInAll(url: string) {
  const [root, bea, ada, cyd] = await Promise.all(PLAYERS.map((name) => Bot.logIn(url, name)));
  return { root, bea, ada, cyd };
}

/** Takes a builder to a room, and tells what is there besides players. */
async function visit(builder: Bot, key: string) {
  await builder.send(`@goto ${key}`);
  const { name, contents, exits } = await builder.look();
  const things = contents.map((it) => it.name).filter((it) => !PLAYERS.includes(it));
  return { name, things: things.sort(), exits: exits.map((it) => it.direction).sort() };
}

async function expectPlayersThings({ root, ada, cyd }: Record<string, Bot>) {
  expect((await ada.carried()).sort()).toEqual(["a golden crown", "a grey pearl"]);
  expect(await cyd.carried()).toEqual(["an iron key"]);
  expect(await cyd.type("score")).toMatch(/10 experience.*gold 10/s);
  expect((await visit(root, "keep/vault")).things).toEqual(["a banded strongbox"]);
  expect(await root.type("open strongbox")).toContain("locked");
  await visit(root, "keep/pantry");
  expect(await root.type("look in pouch")).toContain("It holds a grey pearl.");
}

async function expectEdits(root: Bot, entrance: string) {
  expect(await visit(root, "keep/hall")).toMatchObject({
    things: [],
    exits: ["east", "south", "west"],
  });
  expect(await root.type("look")).toContain("Smoke has blackened the banners.");
  expect(await root.type("@area")).toContain("edited by Bea and admins");
  expect(await visit(root, "keep/pantry")).toMatchObject({
    things: ["a silk cocoon", "a velvet pouch"],
    exits: ["east", "up"],
  });
  expect(await visit(root, "fox-hollow/market-glade")).toMatchObject({ name: "Market Glade" });
  expect(await visit(root, "fox-hollow/entrance")).toEqual({
    name: entrance,
    things: ["Marta", "a brass key", "a wicker hamper"],
    exits: ["down", "north"],
  });
  expect(await root.type("@examine hamper")).toMatch(/heirloom.*capacity: 5/s);
  expect(await root.type("look in hamper")).toContain("It holds a wax candle (×2).");
  expect(await root.type("north")).toContain("The oak door is locked.");
  expect(await root.type("say hello")).toContain("Mind the door, Root.");
}

async function expectHistory(builder: Bot, steps: readonly string[]) {
  const listed = (await builder.type("@history 50")).matchAll(/^\d+\. (.*) \(.*\)$/gm);
  expect([...listed].map(([, line]) => line)).toEqual(steps);
}

async function undo(builder: Bot, steps: readonly string[]) {
  for (const step of steps.toReversed())
    expect(await builder.type("@undo")).toContain(`Undone: ${step}`);
}

async function redo(builder: Bot, steps: readonly string[]) {
  for (const step of steps) expect(await builder.type("@redo")).toContain(`Redone: ${step}`);
}

async function expectSound(where: ServerOptions) {
  const { code, stdout } = await runCli(["doctor", ...flagsFor(where)]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Checked \d+ rows: no problems/)]);
}

describe.each(databases())("a world that release 0.1.0 played, on $name", ({ fresh }) => {
  test("opens whole, and each step of its history is undone and redone", async () => {
    const where = await restoreFormat1(await fresh());
    const server = await serveForTest({ ...where, flags: ["--no-rate-limits"] });
    const players = await logInAll(server.url);
    const { root, bea, cyd } = players;
    await expectPlayersThings(players);
    await expectEdits(root, "Entrance");
    expect((await cyd.look()).name).toBe("Open Field");
    expect((await visit(root, "meadow/field")).things).toEqual([
      "a white daisy",
      "the corpse of a brown hare",
    ]);

    await expectHistory(root, ROOTS_STEPS);
    await expectHistory(bea, [...BEAS_STEPS, BEAS_UNDONE_STEP]);
    await redo(bea, [BEAS_UNDONE_STEP]);
    await undo(bea, [...BEAS_STEPS, BEAS_UNDONE_STEP]);
    await undo(root, ROOTS_STEPS);
    expect(await root.type("@area list")).not.toContain("Fox Hollow");
    expect((await visit(root, "keep/attic")).things).toEqual(["a broken stool"]);
    expect(await visit(root, "keep/pantry")).toMatchObject({
      things: ["a pale moth", "a silk cocoon", "a velvet pouch"],
      exits: ["east"],
    });
    expect((await visit(root, "keep/hall")).things).toEqual(["a cedar box", "a pewter cup"]);
    expect(await root.type("look")).toContain("Banners hang from the beams.");
    // Ada has the other one.
    expect(await root.type("look in box")).toContain("It holds a grey pearl.");
    await expectPlayersThings(players);

    await redo(root, ROOTS_STEPS);
    await redo(bea, [...BEAS_STEPS, BEAS_UNDONE_STEP]);
    await expectEdits(root, "The Earth");
    await expectPlayersThings(players);

    for (const line of ["north", "east", "unlock strongbox", "open strongbox"])
      await cyd.send(line);
    expect(await cyd.type("look in strongbox")).toContain("It holds a dark ruby.");
    await server.kill();
    await expectSound(where);
  });

  test("is sound, a second start changes nothing, and the reset brings one hare back", async () => {
    const where = await restoreFormat1(await fresh());
    await expectSound(where);
    const afterAStart = async () => {
      const server = await serveForTest({ ...where, flags: STILL_CLOCK });
      expect(await server.cli.stop("SIGTERM")).toBe(0);
      const { things, records } = await dumpTables(where);
      return { things, records };
    };
    const first = await afterAStart();
    expect(first.things.join()).toContain("keep/crown");
    expect(await afterAStart()).toEqual(first);

    const server = await serveForTest({ ...where, flags: ["--tick-ms", "2", "--no-rate-limits"] });
    const root = await Bot.logIn(server.url, "Root");
    const inField = async () => (await visit(root, "meadow/field")).things;
    await expect.poll(inField).toEqual(["a brown hare", "a white daisy"]);
  });
});
