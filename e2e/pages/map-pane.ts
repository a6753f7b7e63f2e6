import type { Locator, Page } from "@playwright/test";

export class MapPane {
  readonly drawing: Locator;
  /** The room that the character is in. */
  readonly current: Locator;

  constructor(page: Page) {
    this.drawing = page.getByRole("group", { name: "Map", exact: true });
    this.current = this.drawing.locator("[aria-current]");
  }

  /** A seen room by its name, or an unseen one as "Explore north of NAME". */
  room(name: string) {
    return this.drawing.getByRole("button", { name, exact: true });
  }

  doors(state: "open" | "closed" | "locked") {
    return this.drawing.locator(`[data-door=${state}]`);
  }

  get oneWayExits() {
    return this.drawing.locator("[data-one-way]");
  }
}
