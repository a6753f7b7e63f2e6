import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { GamePage } from "./pages/game-page.ts";
import { expect, test } from "./support/fixtures.ts";

test("the page follows a change of character", async ({ player, page, newName }) => {
  const [first, second] = [player.name, newName()];
  await player.type("conjure key");
  await player.type("north");
  await player.type("north");
  await player.type("characters new");
  await player.answer("name", second);
  await player.stream.click(`characters play ${second}`);
  await player.expectRoom("Candle Square");
  await expect(page.locator(".character")).toHaveText(second);
  await expect(await player.pane("Inventory")).not.toContainText("key");
  await player.showTab("Map");
  await expect(player.map.room("Explore north of Candle Square")).toBeVisible();

  await page.reload();
  await player.expectRoom("Candle Square");
  await expect(page.locator(".character")).toHaveText(second);
  await player.type("quit");
  await expect(player.button("Play again")).toBeVisible();
  expect(await player.traces()).not.toMatch(new RegExp(`${first}|${second}`));

  await player.button("Play again").click();
  await player.answer("username", second);
  await player.answer("password", PASSWORD);
  await player.button(first).click();
  await expect(await player.pane("Inventory")).toContainText("key");
});

test("quitting clears a tab that played another character of the account", {
  tag: "@once",
}, async ({ player, context, newName }) => {
  const second = newName();
  await player.type(`characters new ${second}`);
  await player.stream.expectText("is ready");
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.answer("username", second);
  await other.answer("password", PASSWORD);
  await other.button(second).click();
  await expect(player.connection).toHaveText("Offline");
  await other.type("quit");
  await expect(player.button("Play again")).toBeVisible();
  expect(await player.traces()).not.toMatch(new RegExp(`${player.name}|${second}`));
});
