import { DressedPage, mark } from "./pages/dressed-page.ts";
import { test } from "./support/dressed.ts";
import { expect } from "./support/fixtures.ts";

test("a game's colours and fonts reach the stream and the map, in both themes", async ({
  game: { page },
  newName,
}) => {
  const dressed = new DressedPage(page);
  await dressed.signUp(newName());
  const title = dressed.rows.getByText("Candle Square");
  const you = page.locator("[aria-current] .floor");
  await expect(dressed.rows).toHaveCSS("color", "rgb(29, 43, 54)");
  await expect(title).toHaveCSS("color", "rgb(0, 85, 128)");
  await expect(you).toHaveCSS("fill", "rgb(0, 85, 128)");
  await expect(page.locator("html")).toHaveCSS("--radius", "2px");
  await expect(dressed.rows).toHaveCSS("font-family", /^Ledger/);
  const fonts = await page.evaluate(() => [...document.fonts].map((f) => f.family + f.status));
  expect(fonts).toContain("Ledgerloaded");

  await page.emulateMedia({ colorScheme: "dark" });
  await expect(dressed.rows).toHaveCSS("color", "rgb(207, 220, 230)");
  await expect(title).toHaveCSS("color", "rgb(204, 204, 255)");
  await dressed.type("east;south");
  await expect(page.locator("[data-terrain=heath] .floor")).toHaveCSS("fill", "rgb(1, 2, 3)");
});

test("the game's look is there before any script has run @once", async ({ game: { page } }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto("/");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 18, 24)");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page).toHaveTitle("Свечной Крест");
});

test("a player's settings outrank the stylesheet, and can turn it off @once", async ({
  game: { page },
  newName,
}) => {
  const dressed = new DressedPage(page);
  await dressed.signUp(newName());
  await expect(dressed.rows).toHaveCSS("font-size", "15px");
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
  await dressed.button("settings.title").click();
  await page.getByLabel(mark("settings.reduceMotion")).check();
  await expect(page.locator(".glide")).toHaveCSS("transition-duration", "0s");
  await page.getByLabel(mark("settings.dark")).check();
  await expect(dressed.rows).toHaveCSS("color", "rgb(207, 220, 230)");

  await page.getByLabel(mark("settings.gameLook")).uncheck();
  await expect(dressed.rows).toHaveCSS("color", "rgb(223, 213, 196)");
  await expect(dressed.rows).toHaveCSS("font-family", /JetBrains/);
  await page.reload();
  await expect(dressed.rows).toHaveCSS("color", "rgb(223, 213, 196)");
});

test("a player who asks for more contrast gets the page's own colours @once", async ({
  game: { page },
}) => {
  await page.emulateMedia({ contrast: "more" });
  await page.goto("/");
  await expect(new DressedPage(page).rows).toHaveCSS("color", "rgb(53, 45, 35)");
});
