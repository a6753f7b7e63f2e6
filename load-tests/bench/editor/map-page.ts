import type { Browser, Page } from "@playwright/test";
import { PASSWORD } from "../../../server/cli/test-support/bot.ts";

const FRAMES = 240;
const VIEWPORT = { width: 1440, height: 900 };

/** Runs in the page. The second frame starts only when the first has been painted. */
const HELPERS = `{
  const frame = () => new Promise(requestAnimationFrame);
  window.timeOpening = async (key) => {
    const sign = key.startsWith("room:") ? '[data-room="' + key + '"]' : ".map-empty";
    const start = performance.now();
    location.hash = key;
    while (!document.querySelector(sign)) {
      if (performance.now() - start > 30000) throw new Error(key + " did not open.");
      await frame();
    }
    await frame();
    return performance.now() - start;
  };
  window.timeTurns = async (turns) => {
    const map = document.querySelector(".map-frame");
    const { x, y, width, height } = map.getBoundingClientRect();
    const middle = { clientX: x + width / 2, clientY: y + height / 2 };
    const times = [];
    await frame();
    for (const turn of turns) {
      const start = performance.now();
      map.dispatchEvent(new WheelEvent("wheel", { ...middle, ...turn }));
      await frame();
      times.push(performance.now() - start);
    }
    return times;
  };
}`;

/** The editor's map, timed inside the page so that Playwright's own delays do not count. */
export class MapPage {
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async signIn(browser: Browser, url: string, name: string): Promise<MapPage> {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(url);
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await page.getByRole("application").waitFor();
    await page.evaluate(HELPERS);
    return new MapPage(page);
  }

  /** Gives how long it took. */
  open(key: string): Promise<number> {
    return this.#page.evaluate(`timeOpening(${JSON.stringify(key)})`);
  }

  async press(name: string, clickCount = 1): Promise<void> {
    await this.#page.getByRole("button", { name }).click({ clickCount });
  }

  /** Goes twice round a circle, by so many pixels a frame, and gives each frame's time. */
  pan(pixels: number): Promise<number[]> {
    return this.#turn((angle) => ({
      deltaX: pixels * Math.cos(angle),
      deltaY: pixels * Math.sin(angle),
    }));
  }

  /** Twice in to some seven times the size, and back. */
  zoom(): Promise<number[]> {
    return this.#turn((angle) => ({ ctrlKey: true, deltaY: -5 * Math.sin(angle) }));
  }

  #turn(turnAt: (angle: number) => object): Promise<number[]> {
    const turns = Array.from({ length: FRAMES }, (_, at) => turnAt((4 * Math.PI * at) / FRAMES));
    return this.#page.evaluate(`timeTurns(${JSON.stringify(turns)})`);
  }
}
