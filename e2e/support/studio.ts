import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { Bot } from "../../server/cli/test-support/bot.ts";
import { ServerProcess } from "../../server/cli/test-support/server-process.ts";
import { freshEmbedded } from "../../server/storage/test-support/databases.ts";
import { EditorPage } from "../pages/editor-page.ts";
import { collectFaults } from "./faults.ts";

const GAME = fileURLToPath(new URL("../editor-game", import.meta.url));

export const ADMIN = "Ada";

interface Fixtures {
  /** The editor, not yet opened. */
  editor: EditorPage;
  /** Gives a page in a browser of its own. The test fails if any page throws, or breaks its security policy. */
  newPage: () => Promise<Page>;
  /** Logs in on a bare socket, types some lines, and leaves. Gives what was read. */
  typeAs: (name: string, ...lines: string[]) => Promise<string>;
  /** Makes a builder, who types some lines and leaves. Tests share a server, so each has its own names. */
  hire: (name: string, ...lines: string[]) => Promise<unknown>;
}

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const server = await ServerProcess.start({
        ...(await freshEmbedded()),
        game: GAME,
        world: `${GAME}/world`,
        flags: ["--no-rate-limits"],
      });
      try {
        await visit(await Bot.signUp(server.url, ADMIN), [`@claim ${await server.adminToken()}`]);
        await use(server);
      } finally {
        await server.kill();
      }
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  newPage: async ({ browser }, use) => {
    const [pages, faults]: [Page[], string[]] = [[], []];
    await use(async () => {
      // Axe must not measure a notice that is still sliding in.
      const page = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
      collectFaults(page, faults);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
  editor: async ({ newPage }, use) => use(new EditorPage(await newPage())),
  typeAs: ({ server }, use) =>
    use(async (name, ...lines) => visit(await Bot.logIn(server.url, name), lines)),
  hire: ({ server, typeAs }, use) =>
    use(async (name, ...lines) => {
      const builder = await Bot.signUp(server.url, name);
      await typeAs(ADMIN, `@grant ${name} builder`);
      return visit(builder, lines);
    }),
});

async function visit(bot: Bot, lines: string[]) {
  const read = [];
  for (const line of lines) read.push(await bot.type(line));
  await bot.close();
  return read.join("\n");
}

export { expect };
