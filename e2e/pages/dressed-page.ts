import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "../../server/cli/test-support/bot.ts";
import { PAGE_SENTENCES } from "../../shared/index.ts";

type Key = keyof typeof PAGE_SENTENCES;

export const KEYS = Object.keys(PAGE_SENTENCES) as Key[];

/** How e2e/dressed-game begins the sentence with this key. */
export const mark = (key: Key) => `§${KEYS.indexOf(key)}§`;

/** The page of e2e/dressed-game, on which things are found by their keys. */
export class DressedPage {
  readonly page: Page;
  readonly input: Locator;
  readonly rows: Locator;

  constructor(page: Page) {
    this.page = page;
    this.input = page.getByLabel(mark("input.label"));
    this.rows = page.locator(".xterm-rows");
  }

  button(key: Key) {
    return this.page.getByRole("button", { name: mark(key) }).first();
  }

  async type(line: string) {
    await this.input.fill(line);
    await this.input.press("Enter");
  }

  async answer(field: string, line: string) {
    await expect(this.input).toHaveAttribute("name", field);
    await this.type(line);
  }

  async signUp(name: string) {
    await this.page.goto("/");
    const answers = { username: name, create: "yes", password: PASSWORD, confirm: PASSWORD };
    for (const [field, line] of Object.entries(answers)) await this.answer(field, line);
    await expect(this.page.locator("[aria-current]")).toBeAttached();
  }

  async showTab(key: Key) {
    const tab = this.page.getByRole("tab", { name: mark(key), selected: false });
    if (await tab.count()) await tab.click();
  }
}
