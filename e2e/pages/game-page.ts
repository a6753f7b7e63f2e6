import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "../../server/cli/test-support/bot.ts";
import { MapPane } from "./map-pane.ts";
import { Stream } from "./stream.ts";

/** The game's page at any size. It finds things by role and label, as a player would. */
export class GamePage {
  readonly page: Page;
  readonly input: Locator;
  readonly connection: Locator;
  readonly stream: Stream;
  readonly map: MapPane;
  /** The character that this page signed up or logged in as. */
  name = "";

  constructor(page: Page) {
    this.page = page;
    this.input = page.getByLabel("Command", { exact: true });
    this.connection = page.getByRole("status", { name: "Connection" });
    this.stream = new Stream(page);
    this.map = new MapPane(page);
  }

  async open(url = "/") {
    await this.page.goto(url);
    await this.expectQuestion("username");
  }

  async signUp(name: string, password = PASSWORD) {
    await this.answer("username", name);
    await this.answer("create", "yes");
    await this.answer("password", password);
    await this.answer("confirm", password);
    await this.#enter(name);
  }

  async logIn(name: string, password = PASSWORD) {
    await this.answer("username", name);
    await this.answer("password", password);
    await this.#enter(name);
  }

  async expectQuestion(field: string) {
    await expect(this.input).toHaveAttribute("name", field);
  }

  async answer(field: string, text: string) {
    await this.expectQuestion(field);
    await this.type(text);
  }

  /** Sends a line, without waiting for what comes of it. */
  async type(line: string) {
    await this.input.fill(line);
    await this.input.press("Enter");
  }

  /** Waits until the character is in this room. */
  async expectRoom(name: string) {
    await this.showTab("Map");
    await expect(this.page.getByRole("heading", { name, exact: true })).toBeVisible();
  }

  /** A pane, with its drawer opened first on a small screen. */
  async pane(name: string) {
    const title = name === "Equipment" ? "Inventory" : name;
    const tab = this.page.getByRole("tab", { name: title });
    await tab
      .or(this.page.getByRole("region", { name: title }))
      .first()
      .waitFor();
    await this.showTab(title);
    return this.page.getByRole("region", { name, exact: true });
  }

  async showTab(name: string) {
    const tab = this.page.getByRole("tab", { name, selected: false });
    if (await tab.count()) await tab.click();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens the settings, runs `change` on them, and closes them. */
  async changeSettings(change: (dialog: Locator) => Promise<unknown>) {
    await this.button("Settings").click();
    const dialog = this.page.getByRole("dialog", { name: "Settings" });
    await change(dialog);
    await dialog.getByRole("button", { name: "Close" }).click();
    await expect(dialog).toBeHidden();
  }

  async savedLog() {
    const download = this.page.waitForEvent("download");
    await this.button("Save log").click();
    return readFile(await (await download).path(), "utf8");
  }

  /** All that someone at this computer could get at: the page, its fields, its storage and Save log. */
  async traces() {
    const onPage = await this.page.evaluate(() => [
      document.title,
      document.body.textContent,
      [...document.querySelectorAll("input")].map(({ value }) => value),
      { ...localStorage },
      { ...sessionStorage },
    ]);
    return `${JSON.stringify(onPage).replaceAll("\u00a0", " ")}\n${await this.savedLog()}`;
  }

  async #enter(name: string) {
    this.name = name;
    await expect(this.map.current).toBeAttached();
  }
}
