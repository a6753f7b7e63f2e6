import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { test } from "./support/firefox.ts";

test("the main flows work in Firefox @once", async ({ firefox, newName }) => {
  const { page } = firefox;
  const username = newName();
  await firefox.answer({ username, create: "yes", password: PASSWORD, confirm: PASSWORD });
  await firefox.expectText("Chandlers have hung their wares");
  await firefox.type("north");
  await firefox.expectText(/lean together.*south/);
  await firefox.clickLink("south");
  await firefox.expectRoom("Candle Square");

  await firefox.type("conjure hood");
  await firefox.press("wear a hood");
  await firefox.expectText("a hood", "Equipment");
  await firefox.expectInputFocused();
  await firefox.click("remove a hood");
  await firefox.expectText("a hood", "Inventory");
  await firefox.click("Wick Lane");
  await firefox.expectRoom("Wick Lane");

  await page.reload();
  await firefox.expectRoom("Wick Lane");
  await page.setViewport({ width: 390, height: 780 });
  await page.waitForSelector("[role=tabpanel]");
  await firefox.click("Go south");
  await firefox.expectRoom("Candle Square");

  const changed = "a longer wick 77";
  await firefox.type("password");
  await firefox.answer({ current: PASSWORD, password: changed, confirm: changed });
  await firefox.expectText("has been changed");
  await firefox.type("quit");
  await page.locator("button::-p-text(Play again)").click();
  await firefox.answer({ username, password: changed });
  await firefox.expectRoom("Candle Square");
});
