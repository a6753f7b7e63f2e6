import type { Locator, Page } from "@playwright/test";

/** The operator's page. */
export class AdminPage {
  readonly page: Page;
  readonly tokenField: Locator;
  readonly health: Locator;

  constructor(page: Page) {
    this.page = page;
    this.tokenField = page.getByLabel("Admin token");
    this.health = page.getByRole("status", { name: "Health" });
  }

  async signIn(token: string) {
    await this.tokenField.fill(token);
    await this.tokenField.press("Enter");
  }

  card(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }
}
