import { expectAccessible } from "./support/audit.ts";
import { expect, test } from "./support/fixtures.ts";
import { visitViews } from "./support/views.ts";

test("axe finds nothing in any view, and each tab stop has a name", ({ wire, game, newName }) =>
  visitViews({ game, wire, name: newName() }, (view) => expectAccessible(game.page, view)));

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

test("earlier text is shown without being read out as news @once", async ({ player, page }) => {
  await player.button("Screen-reader mode").click();
  await player.type("count 320");
  await expect(page.getByRole("log")).toContainText("Line 320 ");
  await player.button("Show earlier text").click();
  await expect(player.stream.region).toContainText("Line 1 of");
  await expect(page.getByRole("log")).not.toContainText("Line 1 of");
});

test("the tabs are one tab stop, and the arrow keys choose among them @once", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await page.getByRole("tab", { name: "Map" }).focus();
  const steps = { ArrowLeft: "Chat", ArrowRight: "Map", End: "Chat", Home: "Map" };
  for (const [key, name] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await expect(page.getByRole("tab", { name, selected: true })).toBeFocused();
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
  }
  await page.keyboard.press("Tab");
  await expect(player.map.current).toBeFocused();
});

test("the text starts at the size that the browser is set to @once", async ({ game, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Page.enable");
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await game.open();
  await expect(page.locator(".xterm-rows")).toHaveCSS("font-size", "30px");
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
