// Weighs the page's first load, and times typing during a burst of text:
// npm run build && npx tsx load-tests/bench/page.ts
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { GamePage } from "../../e2e/pages/game-page.ts";
import { LAUNCH_OPTIONS } from "../../e2e/support/chromium.ts";
import { serveGame } from "../../e2e/support/serve-game.ts";
import { withDurableDatabases } from "./speed/durable-databases.ts";

const LINES = 10_000;
const BURSTS = 5;
const KEY_EVERY_MS = 20;

/** Every byte that came over HTTP until a new character stood in the first room. */
async function firstLoad(browser: Browser, url: string): Promise<GamePage> {
  const game = new GamePage(await browser.newPage());
  const responses: Response[] = [];
  game.page.on("response", (response) => responses.push(response));
  await game.open(url);
  await game.signUp("Ada");
  await game.stream.expectText("Candle Square");
  await game.page.evaluate("document.fonts.ready");
  let total = 0;
  for (const response of responses) {
    const { responseBodySize, responseHeadersSize } = await response.request().sizes();
    total += responseBodySize + responseHeadersSize;
    const encoding = response.headers()["content-encoding"] ?? "";
    console.log(`  ${new URL(response.url()).pathname} ${responseBodySize} ${encoding}`);
  }
  console.log(`First load: ${(total / 1000).toFixed(0)} kB`);
  return game;
}

/** Types without waiting for the page, until `busy` ends. Gives each key's time to its frame. */
async function typeDuring(page: Page, busy: Promise<unknown>): Promise<number[]> {
  let over = false;
  const end = busy.finally(() => {
    over = true;
  });
  const presses: Promise<void>[] = [];
  while (!over) {
    presses.push(page.keyboard.press("x"));
    await sleep(KEY_EVERY_MS);
  }
  await Promise.all([end, ...presses]);
  await sleep(100);
  return page.evaluate<number[]>("delays.splice(0)");
}

function summarise(label: string, delays: readonly number[]): void {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    `${sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(0)} ms`;
  console.log(
    `${label}: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} (${sorted.length} keys)`,
  );
}

async function typing({ page, stream, input }: GamePage): Promise<void> {
  await page.evaluate(`{
    window.delays = [];
    addEventListener("keydown", ({ key, timeStamp }) => {
      if (key === "x") requestAnimationFrame(() => delays.push(performance.now() - timeStamp));
    });
  }`);
  await input.focus();
  summarise("Key to frame, idle", await typeDuring(page, sleep(3000)));
  const delays: number[] = [];
  const durations: number[] = [];
  for (let burst = 0; burst < BURSTS; burst++) {
    await input.fill(`count ${LINES + burst}`);
    await input.press("Enter");
    const start = performance.now();
    const shown = stream.expectText(`Line ${LINES + burst} `);
    const timed = shown.then(() => durations.push(performance.now() - start));
    delays.push(...(await typeDuring(page, timed)));
  }
  summarise(`Key to frame, during bursts of ${LINES} lines`, delays);
  console.log(`Each burst was on screen after ${durations.map(Math.round).join(", ")} ms`);
}

await withDurableDatabases(async () => {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const server = await serveGame("--limit", "unsentBytes=10000000");
  try {
    await typing(await firstLoad(browser, server.url));
  } finally {
    await browser.close();
    await server.kill();
  }
});
