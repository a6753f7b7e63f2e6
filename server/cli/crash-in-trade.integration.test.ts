import { fileURLToPath } from "node:url";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { ConnectionEnded } from "../transports/test-support/test-client.ts";
import { Bot } from "./test-support/bot.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

const MARKET = fileURLToPath(new URL("test-support/market", import.meta.url));
const LINES = [
  "buy ware",
  "buy ware",
  "sell ware",
  "sell all",
  "use guillotine",
  "kill imp",
  "loot",
  "drop 2 gold",
  "get gold",
];
const SIGNS = { buy: /You buy /, die: /You have died/ };

/** Each kill comes after this many purchases and deaths: at once on a `done`, or a little into the next commit. */
const KILLS = [
  { afterDeeds: 15, delayMs: 0 },
  { afterDeeds: 10, delayMs: 4 },
  { afterDeeds: 10, delayMs: 13 },
];

async function tally(bot: Bot) {
  return JSON.parse(/\{.*\}/.exec(await bot.type("tally"))?.[0] ?? "");
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("SIGKILL during purchases and deaths conserves every item and coin", async () => {
    const server = await serveForTest({
      ...(await fresh()),
      world: `${MARKET}/world`,
      flags: ["--game", MARKET, "--no-rate-limits", "--tick-ms", "50"],
    });
    const traders = await Promise.all(
      ["Ada", "Ivo", "Nia"].map(async (name, seed) => ({
        bot: await Bot.signUp(server.url, name),
        random: xoroshiro128plus(seed),
        told: { buy: 0, die: 0 },
      })),
    );
    const { gold, items, imps } = await tally(traders[0].bot);
    expect([gold, items.length]).toEqual([3 * 10 + 40 + 60 * 3, 80]);

    for (const { afterDeeds, delayMs } of KILLS) {
      let deeds = 0;
      const work = async ({ bot, random, told }) => {
        for (;;) {
          const answer = await bot.type(LINES[uniformInt(random, 0, LINES.length - 1)]);
          for (const [deed, sign] of Object.entries(SIGNS)) {
            if (!sign.test(answer)) continue;
            told[deed] += 1;
            if (++deeds !== afterDeeds) continue;
            if (delayMs === 0) server.kill();
            else setTimeout(() => server.kill(), delayMs);
          }
        }
      };
      await Promise.all(
        traders.map((trader) => expect(work(trader)).rejects.toThrow(ConnectionEnded)),
      );
      await server.restart();

      for (const trader of traders) {
        trader.bot = await Bot.resume(server.url, trader.bot.token);
        const { buy, die, ...world } = await tally(trader.bot);
        expect(world).toMatchObject({ gold, items });
        // All that they were told holds, and at most the one line that was under way was saved too.
        const unheard = [buy - trader.told.buy, die - trader.told.die];
        expect([
          [0, 0],
          [1, 0],
          [0, 1],
        ]).toContainEqual(unheard);
        trader.told = { buy, die };
      }
    }
    for (const deed of Object.keys(SIGNS))
      expect(traders.some(({ told }) => told[deed] > 0)).toBe(true);
    expect((await tally(traders[0].bot)).imps).toBeLessThan(imps);
  }, 300_000);
});
