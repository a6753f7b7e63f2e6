import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { GamePage } from "./pages/game-page.ts";
import { expect, test } from "./support/fixtures.ts";

test("signing up takes only typing, and the password is never shown or kept", async ({
  game,
  page,
  newName,
  baseURL,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await game.open();
  await expect(page).toHaveTitle("Tallow Cross");
  await expect(page.getByRole("textbox")).toHaveCount(1);
  const name = newName();
  for (const [field, text, type, autocomplete] of [
    ["username", name, "text", "username"],
    ["create", "yes", "text", "off"],
    ["password", PASSWORD, "password", "new-password"],
    ["confirm", PASSWORD, "password", "new-password"],
  ]) {
    await game.expectQuestion(field);
    await expect(game.input).toBeFocused();
    await expect(game.input).toHaveAttribute("type", type);
    await expect(game.input).toHaveAttribute("autocomplete", autocomplete);
    await expect(page.locator("[autocomplete=username]")).toHaveCount(field === "create" ? 0 : 1);
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }
  await game.expectRoom("Candle Square");
  await page.keyboard.press("ArrowUp");
  await expect(game.input).toHaveValue("");
  expect(await game.savedLog()).not.toContain(PASSWORD);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    PASSWORD,
  );
  expect([...origins]).toEqual([baseURL]);
});

test("choices are buttons", async ({ game, newName }) => {
  await game.open();
  await game.answer("username", newName());
  await game.button("no").click();
  await game.answer("username", newName());
  await game.button("yes").click();
  await game.expectQuestion("password");
});

test("a password changes in play, quitting ends the login, and the new one gets back in", async ({
  player,
  page,
}) => {
  const changed = "eight; lanterns 3n";
  await player.type("password");
  await player.expectQuestion("current");
  await expect(player.input).toHaveAttribute("autocomplete", "current-password");
  await player.type(PASSWORD);
  await player.answer("password", changed);
  await player.answer("confirm", changed);
  await expect(player.input).toHaveAttribute("type", "text");

  await player.type("quit");
  await expect(player.connection).toHaveText("Offline");
  await expect(player.button("Play again")).toBeVisible();
  await player.input.press("Enter");
  await player.expectQuestion("username");
  await page.reload();
  await player.logIn(player.name, changed);
});

test("each tab resumes its own character, and a new tab is offered the latest", {
  tag: "@once",
}, async ({ player, page, context, newName }) => {
  const second = new GamePage(await context.newPage());
  await second.open();
  await second.signUp(newName());
  await second.type("north");
  await second.expectRoom("Wick Lane");

  await page.reload();
  await player.stream.expectText("Candle Square");
  await expect(page.getByRole("banner")).toContainText(player.name);

  const third = new GamePage(await context.newPage());
  await third.open();
  await third.button(`Continue as ${player.name}`).click();
  await third.stream.expectText("Candle Square");
  await expect(player.connection).toHaveText("Offline");
  await player.button("Play here").click();
  await expect(third.connection).toHaveText("Offline");
  await expect(player.connection).toHaveText("Connected");
  await expect(second.connection).toHaveText("Connected");
});

test("a token that the server refuses leads to the login", { tag: "@once" }, async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    sessionStorage.setItem("hearthwild.login", JSON.stringify({ name: "Nobody", token: "stale" }));
  });
  await game.open();
  await expect(game.connection).toHaveText("Connected");
  await expect(page.getByRole("banner")).not.toContainText("Nobody");
});
