import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.ts";

async function violations(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("axe finds nothing at the login, in play, in the settings or in the plain log", async ({
  game,
  page,
  friend,
  newName,
}) => {
  await game.open();
  expect(await violations(page)).toEqual([]);
  await game.signUp(newName());
  await game.type("conjure hood;suffer singed;look");
  await friend.send("say Evening");
  await game.stream.expectText("Evening");
  expect(await violations(page)).toEqual([]);

  await game.changeSettings(async (settings) => {
    await settings.getByLabel("dark").check();
    expect(await violations(page)).toEqual([]);
  });
  await game.button("Screen-reader mode").click();
  await game.pane("Inventory");
  expect(await violations(page)).toEqual([]);
});

test("screen-reader mode comes first, and gives a plain log without art", async ({
  player,
  page,
}) => {
  await expect(player.input).toBeFocused();
  const first = page.locator("button, input, a, [tabindex]").first();
  await expect(first).toHaveAccessibleName("Screen-reader mode");
  await first.press("Enter");
  await page.reload();
  await expect(first).toHaveAttribute("aria-pressed", "true");

  const log = page.getByRole("log");
  await player.type("sketch");
  await expect(log).toContainText("You sketch a candle.");
  await expect(log).not.toContainText("|_|");
  await expect(page.locator(".xterm")).toHaveCount(0);
  await log.getByRole("button", { name: "north" }).press("Enter");
  await expect(log).toContainText("Wick Lane");

  await first.press("Enter");
  await player.stream.expectText(/\|_\|.*Wick Lane/);
});

test("the map works from the keyboard", async ({ player, page }) => {
  await player.type("north");
  await player.expectRoom("Wick Lane");
  await player.map.current.press("ArrowDown");
  await expect(player.map.room("Candle Square")).toBeFocused();
  await page.keyboard.press("Enter");
  await player.expectRoom("Candle Square");
});

test("theme, font size and motion follow the system and the settings", async ({ player, page }) => {
  const rows = page.locator(".xterm-rows");
  const glide = player.map.drawing.locator(".glide");
  await expect(rows).toHaveCSS("color", "rgb(53, 45, 35)");
  await expect(glide).toHaveCSS("transition-duration", "0.18s");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect(rows).toHaveCSS("color", "rgb(223, 213, 196)");
  await expect(glide).toHaveCSS("transition-duration", "0s");

  const size = await rows.evaluate((each) => Number.parseInt(getComputedStyle(each).fontSize, 10));
  await player.changeSettings(async (settings) => {
    await settings.getByLabel("light").check();
    await settings.getByLabel("Larger text").click();
  });
  await expect(rows).toHaveCSS("font-size", `${size + 1}px`);
  await page.reload();
  await expect(rows).toHaveCSS("font-size", `${size + 1}px`);
  await expect(rows).toHaveCSS("color", "rgb(53, 45, 35)");
});
