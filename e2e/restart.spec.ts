import { expect, test } from "@playwright/test";
import { GamePage } from "./pages/game-page.ts";
import { PHONE } from "./support/chromium.ts";
import { serveGame } from "./support/serve-game.ts";

test("two players meet, trade, unlock a door, and carry on after a crash", {
  tag: "@once",
}, async ({ page, browser }) => {
  const server = await serveGame();
  const otherBrowser = await browser.newContext(PHONE);
  try {
    const ada = new GamePage(page);
    const bram = new GamePage(await otherBrowser.newPage());
    await ada.open(server.url);
    await ada.signUp("Ada");
    await bram.open(server.url);
    await bram.signUp("Bram");
    await expect(await ada.pane("Here")).toContainText("Bram");
    await expect(await bram.pane("Here")).toContainText("Ada");

    await ada.type("say Good evening");
    await bram.stream.expectText(/Ada says.*Good evening/);

    await ada.type("conjure key;give key to Bram");
    await bram.stream.expectText("offers you a brass key");
    await bram.type("accept");
    await expect(await bram.pane("Inventory")).toContainText("a brass key");
    await bram.type("unlock grating");
    await expect(
      (await ada.pane("Here")).getByRole("button", { name: "open a grating" }),
    ).toBeVisible();

    await server.kill();
    for (const each of [ada, bram]) await expect(each.connection).toHaveText("Reconnecting");
    await server.restart();
    for (const each of [ada, bram]) await expect(each.connection).toHaveText("Connected");

    await expect(await bram.pane("Inventory")).toContainText("a brass key");
    await expect(await ada.pane("Inventory")).not.toContainText("key");
    await bram.type("say Still here");
    await ada.stream.expectText(/Bram says.*Still here/);
    await ada.type("open grating;down");
    await ada.expectRoom("Wax Vault");
  } finally {
    await otherBrowser.close();
    await server.kill();
  }
});
