import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { textOf } from "../transports/test-support/test-client.ts";
import { Bot } from "./test-support/bot.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

const world = fileURLToPath(new URL("test-support/well", import.meta.url));

async function lyingAround(bot: Bot) {
  const { contents } = await bot.look();
  return contents.flatMap(({ name, count = 1 }) => Array(count).fill(name)).sort();
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("after SIGKILL, a DG `wait` and a JavaScript `after` each go on exactly once", async () => {
    const flags = ["--tick-ms", "50", "--no-rate-limits"];
    const server = await serveForTest({ ...(await fresh()), game: "classic", world, flags });
    const before = await Bot.signUp(server.url, "Ada");
    await before.type("say wish");
    for (const sign of ["gurgles", "rings"])
      await before.waitFor("text", (event) => textOf([event]).includes(sign));

    await server.restart();

    const ada = await Bot.resume(server.url, before.token);
    await expect.poll(() => lyingAround(ada)).toEqual(expect.arrayContaining(["lead", "pearl"]));
    expect(await lyingAround(ada)).toEqual(["lead", "pearl", "pebble", "tin"]);
  });
});
