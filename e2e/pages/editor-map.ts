import { expect, type Locator, type Page } from "@playwright/test";
import type { EditorForm } from "./editor-form.ts";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
/** In the sizes of a room's card. It ends beyond the card's own cell. */
const DRAG_LENGTH = 1.4;

/** The editor's map, under a real mouse. */
export class EditorMap {
  readonly frame: Locator;
  readonly #page: Page;
  readonly #form: EditorForm;

  constructor(page: Page, form: EditorForm) {
    this.#page = page;
    this.#form = form;
    this.frame = page.getByRole("application", { name: "Rooms and exits" });
  }

  room(name: string) {
    return this.frame.locator("[data-room]").filter({ hasText: name });
  }

  async select(room: string) {
    await this.room(room).click();
    await this.#form.expectOpen(room);
  }

  /** Drags from a room onto empty ground. */
  async dig(from: string, direction: keyof typeof STEPS, name: string) {
    const { x, y, width, height } = await this.#grab(from);
    const [across, down] = STEPS[direction];
    await this.#drop(x + across * width * DRAG_LENGTH, y + down * height * DRAG_LENGTH);
    const plan = this.#page.getByRole("form", { name: "Digging" });
    await expect(plan.getByLabel("Direction")).toHaveValue(direction);
    await plan.getByLabel("New room").fill(name);
    await plan.getByRole("button", { name: "Dig room" }).click();
    await this.#form.expectOpen(name);
    await expect(plan).toBeHidden();
  }

  /** Drags from one room onto another. */
  async link(from: string, to: string) {
    await this.#grab(from);
    const { x, y } = await middleOf(this.room(to));
    await this.#drop(x, y);
    await this.#confirmLink();
  }

  /** Links the open room to one that is not on this map. */
  async linkAway(direction: string, to: string) {
    await this.#page.getByRole("button", { name: "Link…" }).click();
    const plan = this.#page.getByRole("form", { name: "Linking" });
    await this.#form.pick(plan.getByLabel("Link to"), to);
    await plan.getByLabel("Direction").selectOption(direction);
    await this.#confirmLink();
  }

  async clickExit(room: string, direction: string) {
    const key = await this.room(room).getAttribute("data-room");
    await this.frame.locator(`[data-exit="${key} ${direction}"]`).click();
  }

  async #grab(room: string) {
    await this.frame.press("f");
    await this.room(room).hover();
    await this.#page.mouse.down();
    return middleOf(this.room(room));
  }

  async #drop(x: number, y: number) {
    await this.#page.mouse.move(x, y, { steps: 3 });
    await this.#page.mouse.up();
  }

  async #confirmLink() {
    const plan = this.#page.getByRole("form", { name: "Linking" });
    await plan.getByRole("button", { name: "Link rooms" }).click();
    await expect(plan).toBeHidden();
  }
}

async function middleOf(card: Locator) {
  const box = await card.boundingBox();
  if (!box) throw new Error("The room is not on screen.");
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
