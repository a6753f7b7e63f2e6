import { expect } from "@playwright/test";
import { PASSWORD } from "../../server/cli/test-support/bot.ts";
import type { GamePage } from "../pages/game-page.ts";
import { expectNoneCovered } from "./covered.ts";
import { RULESET_EVENTS } from "./ruleset-events.ts";
import type { Wire } from "./wire.ts";

/** Takes a new player through each view of the page, and stops at each for `audit`. */
export async function visitViews(
  { game, wire, name }: { game: GamePage; wire: Wire; name: string },
  audit: (view: string) => Promise<void>,
) {
  const { page } = game;
  const check = async (view: string) => {
    await expectNoneCovered(page, view);
    await audit(view);
  };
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
  for (const event of RULESET_EVENTS) wire.inject(event);
  await expect(game.button("Home: Candle Square")).toBeAttached();
  const tabs = await page.getByRole("tab").all();
  for (const tab of tabs.reverse()) {
    await tab.click();
    await check(`the drawer ${await tab.textContent()}`);
  }
  if (tabs.length === 0) await check("play");

  await game.type("password");
  await game.expectQuestion("current");
  await check("a question in play, with Cancel");
  await game.input.press("Escape");
  await game.expectQuestion("command");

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
  await game.type("conjure iron-key;burn key");
  await expect(page.getByRole("log")).toContainText("Which do you mean");
  await check("screen-reader mode, with a question of which");

  wire.inject({ type: "bye", reason: "replaced" });
  await wire.cut();
  await expect(game.button("Play here")).toBeInViewport({ ratio: 1 });
  await check("a notice");
}
