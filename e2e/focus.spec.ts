import { expect, test } from "./support/fixtures.ts";

test("when a control goes, its focus goes to the input and raises no keyboard", async ({
  wire,
  game,
  page,
  newName,
  hasTouch,
}) => {
  const expectCaught = async () => {
    await expect(game.input).toBeFocused();
    expect(await game.input.getAttribute("inputmode")).toBe(hasTouch ? "none" : null);
  };
  await game.open();
  await game.answer("username", newName());
  await game.button("no").press("Enter");
  await expectCaught();
  await game.signUp(newName());

  await game.map.room("Explore north of Candle Square").press("Enter");
  await expectCaught();

  await game.type("conjure hood;count 60");
  await game.pane("Inventory");
  await game.button("wear a hood").press("Enter");
  await expectCaught();

  await game.button("Search").press("Enter");
  await page.getByRole("searchbox").fill("chandlers have");
  await game.button("Jump to latest").press("Enter");
  await expectCaught();
  await game.button("Close").press("Enter");
  await expectCaught();

  wire.inject({ type: "bye", reason: "kicked" });
  await wire.cut();
  await game.button("Reconnect").press("Enter");
  await expectCaught();

  await game.button("remove a hood").focus();
  await page.setViewportSize({ width: hasTouch ? 1280 : 390, height: 780 });
  await expectCaught();

  await game.input.click();
  await expect(game.input).toBeFocused();
  await expect(game.input).not.toHaveAttribute("inputmode");
});

test("a control that reaches its limit keeps the focus @once", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").press("Enter");
  await game.button("Smaller text").focus();
  for (let count = 0; count < 6; count++) await page.keyboard.press("Enter");
  await expect(game.button("Smaller text")).toBeDisabled();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("11");
  await expect(game.button("Smaller text")).toBeFocused();
});
