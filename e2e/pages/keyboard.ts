import type { Locator, Page } from "@playwright/test";

const MOST_STOPS = 80;

/** Presses Tab, or another key, until the focus is on something. */
export async function tabTo(target: Locator, key = "Tab") {
  await target.waitFor();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} does not lead to ${target}.`);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
