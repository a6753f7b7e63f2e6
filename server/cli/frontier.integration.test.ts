import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { TOWN, times, WILDS } from "../features/frontier/test-support/small-world.ts";
import { databases } from "../storage/test-support/databases.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { ofType } from "../transports/test-support/test-client.ts";
import { Bot } from "./test-support/bot.ts";
import { runCli } from "./test-support/cli-process.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";
import { flagsFor } from "./test-support/server-process.ts";

const FOUND = [230, 30, 60];

async function worldWith(wilds: string) {
  const world = await temporaryFolder();
  await writeFile(join(world, "world.yaml"), `${TOWN}---${wilds}`);
  return world;
}

/** Sends the steps without waiting between them. @returns each room, as it was described. */
async function travel(bot: Bot, steps: string[]) {
  const from = bot.events.length;
  await Promise.all(steps.map((step) => bot.send(step)));
  const events = bot.events.slice(from);
  return {
    rooms: ofType(events, "room").map(({ exits, contents, ...room }) => room),
    text: ofType(events, "text").filter(({ spans }) => !JSON.stringify(spans).includes("coin")),
  };
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("what was found outlasts a kill, a new seed and new templates, and is on the map", async () => {
    const database = await fresh();
    const [out, back] = [
      [...times(7, "north"), "east"],
      ["west", ...times(7, "south")],
    ];
    const first = { ...database, world: await worldWith(WILDS), flags: ["--seed", "1"] };
    const server = await serveForTest(first);
    const ada = await Bot.signUp(server.url, "Ada");
    await ada.send("get coin");
    const before = await travel(ada, out);
    await ada.send("drop coin");

    const file = join(await temporaryFolder(), "map.png");
    const draw = () => runCli(["map", file, "--size", "40", ...flagsFor(first)]);
    expect(await draw()).toMatchObject({ code: 1, stderr: expect.stringMatching(/another/i) });
    await server.kill();
    expect((await draw()).stdout).toContain("Rooms found in all: 7.");
    const { width, data } = decode(await readFile(file));
    const colourAt = (x: number, y: number) => {
      const at = ((20 - y) * width + 20 + x) * (width / 40) * 3;
      return [...data.slice(at, at + 3)];
    };
    expect([colourAt(0, 2), colourAt(1, 7)]).toEqual([FOUND, FOUND]);
    expect(colourAt(1, 6)).not.toEqual(FOUND);

    const world = await worldWith("\n{ area: wilds, biomes: { ice: {} } }");
    const second = await serveForTest({ ...database, world, flags: ["--seed", "2"] });
    expect(await second.status()).toMatchObject({ frontier: { rooms: 7 } });
    const again = await Bot.resume(second.url, ada.token);
    expect((await again.look()).contents).toMatchObject([{ name: "a coin" }]);
    await travel(again, back);
    expect(await travel(again, out)).toEqual(before);
    expect((await travel(again, ["east"])).rooms).toMatchObject([{ x: 2, terrain: "ice" }]);
  });
});

test("map works before the first start, and says what is wrong", async () => {
  const cwd = await temporaryFolder();
  const run = (...args: string[]) => runCli(["map", ...args], { cwd });
  const drawn = await run("land.png", "--game", "classic", "--size", "60", "--center", "-40,9");
  expect(drawn.stdout).toMatch(/around -40,9.*start with --seed \d+/s);
  expect(decode(await readFile(join(cwd, "land.png"))).width).toBe(1200);
  expect((await run("land.png", "--game", "basic")).stderr).toContain("has no frontier");
  expect((await run("land.jpg")).stderr).toContain("ends in .png");
});
