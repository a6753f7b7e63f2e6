import { expect, type Locator } from "@playwright/test";
import type { GamePage } from "./game-page.ts";

const MOST_TABS = 40;

/** Someone who does only what the page offers, with one kind of input. */
export interface Newcomer {
  read(words: string | RegExp): Promise<void>;
  answer(field: string, text: string): Promise<void>;
  press(button: string): Promise<void>;
  /** Uses the newest link of these words in the story. */
  follow(link: string): Promise<void>;
  cancel(field: string): Promise<void>;
}

export function byTouch(game: GamePage): Newcomer {
  return {
    read: (words) => game.stream.expectText(words),
    async answer(field, text) {
      await game.expectQuestion(field);
      await game.input.tap();
      await game.page.keyboard.insertText(text);
      await game.button("Send").tap();
    },
    press: (button) => game.button(button).tap(),
    follow(link) {
      // A link may wrap after its first word.
      const words = new RegExp(`^(${link.replace(" ", "\\s")}|${link.split(" ")[0]})\\s*$`);
      return game.stream.region.locator(".xterm-rows").getByText(words).last().tap();
    },
    async cancel(field) {
      await game.expectQuestion(field);
      await game.button("Cancel").tap();
    },
  };
}

/** In screen-reader mode. The focus moves by keys alone. */
export async function byKeyboard(game: GamePage): Promise<Newcomer> {
  const { keyboard } = game.page;
  const log = game.page.getByRole("log");
  const use = async (control: Locator) => {
    const isFocused = (element: Element) => element === document.activeElement;
    const isAhead = (element: Element) =>
      (document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) >
      0;
    await expect(control).toBeEnabled();
    const element = await control.elementHandle();
    const key = (await element.evaluate(isAhead)) ? "Tab" : "Shift+Tab";
    for (let tabs = 0; tabs < MOST_TABS && !(await element.evaluate(isFocused)); tabs++)
      await keyboard.press(key);
    await expect(control).toBeFocused();
    await keyboard.press("Enter");
  };
  await use(game.button("Screen-reader mode"));
  return {
    read: (words) => expect(log).toContainText(words),
    async answer(field, text) {
      await game.expectQuestion(field);
      await keyboard.type(`${text}\n`);
    },
    press: (button) => use(game.button(button)),
    follow: (link) => use(log.getByRole("button", { name: link, exact: true }).last()),
    async cancel(field) {
      await game.expectQuestion(field);
      await keyboard.press("Escape");
    },
  };
}
