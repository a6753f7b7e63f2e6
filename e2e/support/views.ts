import { expect } from "@playwright/test";
import { PASSWORD } from "../../server/cli/test-support/bot.ts";
import type { GamePage } from "../pages/game-page.ts";
import type { Wire } from "./wire.ts";

/** Takes a new player through each view of the page, and stops at each for `check`. */
export async function visitViews(
  { game, wire, name }: { game: GamePage; wire: Wire; name: string },
  check: (view: string) => Promise<void>,
) {
  const { page } = game;
  await game.open();
  await check("the login");
  await game.answer("username", name);
  await game.expectQuestion("create");
  await check("a question with choices");
  await game.type("yes");
  await game.expectQuestion("password");
  await check("a hidden question");
  await game.type(PASSWORD);
  await game.answer("confirm", PASSWORD);
  await game.stream.expectText("locked");

  await game.type("north;north;east;up;down;south;west");
  await game.type(
    "conjure hood;wear hood;conjure key;suffer singed;order the abbey;count 30;sketch",
  );
  await game.stream.expectText("a candle");
  for (let count = 0; count < 12; count++)
    wire.inject({
      type: "text",
      channel: "say",
      spans: [{ text: "Al", command: "look" }, " hums"],
    });
  await game.stream.expectText("Al hums");
  const tabs = await page.getByRole("tab").all();
  for (const tab of tabs.reverse()) {
    await tab.click();
    await check(`the drawer ${await tab.textContent()}`);
  }
  if (tabs.length === 0) await check("play");

  await game.button("Search").click();
  await page.getByRole("searchbox").fill("chandlers have");
  await expect(game.button("Jump to latest")).toBeVisible();
  await check("the search");
  await page.keyboard.press("Escape");

  await game.changeSettings(async (settings) => {
    await settings.getByLabel("dark").check();
    await check("the settings");
    await settings.getByLabel("Screen-reader mode").check();
  });
  await check("screen-reader mode");

  wire.inject({ type: "bye", reason: "replaced" });
  await wire.cut();
  await expect(game.button("Play here")).toBeInViewport({ ratio: 1 });
  await check("a notice");
}
