import { expect, type Locator, type Page } from "@playwright/test";

/** The editor's inspector, which shows one definition. */
export class EditorForm {
  readonly region: Locator;
  /** Outside programs rely on this loose label, and on that of `saveButton`. */
  readonly description: Locator;
  readonly saveButton: Locator;
  /** Says whether the work is stored. */
  readonly standing: Locator;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.region = page.getByRole("region", { name: "Inspector", exact: true });
    this.description = page.getByLabel("Description");
    this.saveButton = page.getByRole("button", { name: "Save" });
    this.standing = this.region.locator(".inspector-footer").getByRole("status");
  }

  async expectOpen(title: string) {
    await expect(this.region.getByRole("heading", { level: 2 })).toHaveText(title);
  }

  field(label: string, within = this.region) {
    return within.getByLabel(label, { exact: true });
  }

  group(name: string) {
    return this.region.getByRole("group", { name, exact: true });
  }

  button(name: string | RegExp, within = this.region) {
    return within.getByRole("button", { name, exact: true });
  }

  /** The outermost part that is unfolded and has this title. */
  card(title: string) {
    const head = this.#page.locator(":scope > .form-card-head", { hasText: title });
    return this.region.locator(".form-card[data-open]").filter({ has: head }).first();
  }

  async save() {
    await expect(this.standing).not.toHaveText("All stored");
    await this.saveButton.click();
    await expect(this.standing).toHaveText("All stored");
  }

  /** Takes what a picker offers under this name. */
  async pick(picker: Locator, name: string) {
    await picker.fill(name);
    const offer = this.#page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
    await offer.filter({ hasText: new RegExp(`^${name}`) }).click();
  }

  /** Has a picker make a new kind of item. */
  async invent(picker: Locator, name: string) {
    await picker.fill(name);
    await this.#page.getByRole("option", { name: "Make a new kind" }).click();
    await expect(this.button("Open this kind", picker.locator(".."))).toBeVisible();
  }

  /** Places a Thing in the open room, once `choose` has filled in its kind. */
  async place(choose: (picker: Locator) => Promise<void>) {
    await this.button("Place a thing").click();
    const questions = this.region.getByRole("form", { name: "Place a thing" });
    await choose(this.field("Kind", questions));
    await this.button("Place", questions).click();
  }

  /** Presses a button, and answers each list that follows. */
  async add(button: Locator, ...choices: string[]) {
    await button.click();
    for (const choice of choices) {
      const name = new RegExp(`^${choice}( |$)`);
      await this.#page.getByRole("dialog").getByRole("option", { name }).click();
    }
  }
}
