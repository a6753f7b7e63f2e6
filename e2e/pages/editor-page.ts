import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "../../server/cli/test-support/bot.ts";
import { EditorForm } from "./editor-form.ts";
import { EditorMap } from "./editor-map.ts";

/** The page at /build. It finds things by role and label, as a builder would. */
export class EditorPage {
  readonly page: Page;
  readonly map: EditorMap;
  readonly form: EditorForm;
  readonly notices: Locator;
  /** What the builder's own character has read. */
  readonly story: Locator;
  readonly #command: Locator;

  constructor(page: Page) {
    this.page = page;
    this.form = new EditorForm(page);
    this.map = new EditorMap(page, this.form);
    this.notices = page.getByRole("region", { name: "Notices" });
    this.story = page.getByRole("region", { name: "Play", exact: true }).getByRole("log");
    this.#command = page.getByLabel("Command", { exact: true });
  }

  /** Opens the page, at a definition if `key` is given, and signs in without waiting for the answer. */
  async open(name: string, key?: string) {
    await this.page.goto(key ? `/build#${key}` : "/build");
    await this.signIn(name);
  }

  /** Outside programs rely on these loose labels. */
  async signIn(name: string) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password").fill(PASSWORD);
    await this.button("Sign in").click();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async expectConnection(state: "Connected" | "Offline") {
    await expect(this.page.getByRole("banner").getByRole("status")).toHaveText(state);
  }

  async newArea(name: string) {
    await this.button("New area").click();
    const dialog = this.page.getByRole("dialog", { name: "New area" });
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByRole("button", { name: "Create" }).click();
    await expect(this.page.getByRole("button", { name: `Switch area: ${name}` })).toBeVisible();
  }

  async openToPlayers() {
    await this.button("Publish").click();
    const dialog = this.page.getByRole("dialog", { name: "Publish" });
    await dialog.getByRole("button", { name: "Open to players" }).click();
    await expect(dialog).toContainText("This area is open");
    await dialog.getByRole("button", { name: "Close" }).click();
  }

  /** Waits until the game beside the map takes commands. */
  async expectPlaying() {
    await expect(this.#command).toHaveAttribute("placeholder", /Type a command/);
  }

  /** Sends a line to that game, without waiting for what comes of it. */
  async type(line: string) {
    await this.expectPlaying();
    await this.#command.fill(line);
    await this.#command.press("Enter");
  }
}
