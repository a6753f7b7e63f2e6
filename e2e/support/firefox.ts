import puppeteer from "puppeteer-core";
import { needProgram } from "../../scripts/test-support/need-program.ts";
import { FirefoxPage } from "../pages/firefox-page.ts";
import { test as base, expect } from "./fixtures.ts";

/**
 * As the usual `test`, with the page open in Debian's Firefox. Puppeteer drives it, because Playwright
 * sends each new context `emulation.setMediaFeaturesOverride`, which Firefox ESR does not know.
 */
export const test = base.extend<{ firefox: FirefoxPage }>({
  firefox: async ({ server }, use, info) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: needProgram("firefox-esr", info),
      defaultViewport: { width: 1280, height: 720 },
      timeout: info.timeout,
    });
    const faults: unknown[] = [];
    try {
      const page = await browser.newPage();
      page.on("pageerror", (error) => faults.push(error));
      await page.goto(server.url);
      await use(new FirefoxPage(page));
    } finally {
      await browser.close();
    }
    expect(faults).toEqual([]);
  },
});
