import { Bot } from "../server/cli/test-support/bot.ts";
import { GamePage } from "./pages/game-page.ts";
import { expect, test } from "./support/fixtures.ts";

async function leaveTraces(player: GamePage) {
  await player.type("conjure key");
  await player.type("say rhubarb");
  await player.stream.expectText('"rhubarb"');
}

async function expectNothingOf(name: string, game: GamePage) {
  await expect(game.button("Play again")).toBeVisible();
  await game.input.press("ArrowUp");
  const traces = new RegExp(`${name}|rhubarb|conjure|Candle Square|token|\\(\\d+\\)`);
  expect(await game.traces()).not.toMatch(traces);
}

test("quitting leaves nothing, and the next player starts afresh", async ({
  player,
  page,
  friend,
  newName,
}) => {
  const { name } = player;
  await leaveTraces(player);
  await friend.type(`tell ${name} rhubarb`);
  await player.stream.expectText("tells you");
  await player.type("quit");
  await expectNothingOf(name, player);
  await expect(page).toHaveTitle("Tallow Cross");

  await player.button("Play again").click();
  await player.signUp(newName());
  await player.stream.expectText("Candle Square");
  await expect(await player.pane("Chat")).not.toContainText("rhubarb");
});

test.describe("nothing is left either", { tag: "@once" }, () => {
  test("after another device has taken over, where play goes on", async ({ player, server }) => {
    await leaveTraces(player);
    const elsewhere = await Bot.logIn(server.url, player.name);
    await expect(player.connection).toHaveText("Offline");
    await player.type("quit");
    await expectNothingOf(player.name, player);
    expect(await elsewhere.type("who")).toContain(player.name);
    await elsewhere.close();
  });

  test("with no connection, by the button", async ({ wire, player, page }) => {
    await leaveTraces(player);
    wire.down = true;
    await wire.cut();
    await player.button("Quit").click();
    await expectNothingOf(player.name, player);
    wire.down = false;
    await page.reload();
    await player.expectQuestion("username");
  });

  test("when the connection drops before `quit` is answered", async ({ wire, player, page }) => {
    await leaveTraces(player);
    wire.deaf = wire.down = true;
    await player.type("quit");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("token");
    await wire.cut();
    await expectNothingOf(player.name, player);
  });

  test("behind the Back button of a tab that was away", async ({
    player,
    page,
    context,
    server,
  }) => {
    await leaveTraces(player);
    await page.goto(`${server.url}/health`);
    const other = new GamePage(await context.newPage());
    await other.open();
    await other.button(`Continue as ${player.name}`).click();
    await other.expectRoom("Candle Square");
    await Bot.logIn(server.url, player.name).then((elsewhere) => elsewhere.close());
    await expect(other.connection).toHaveText("Offline");
    await other.type("quit");

    await page.goBack();
    await player.expectQuestion("username");
    await player.input.press("ArrowUp");
    expect(await player.traces()).not.toMatch(/rhubarb|token/);
  });

  test("in the browser's other tabs, but for those of other characters", async ({
    game: other,
    context,
    newName,
  }) => {
    const [first, second, idle] = [
      new GamePage(await context.newPage()),
      new GamePage(await context.newPage()),
      new GamePage(await context.newPage()),
    ];
    await other.open();
    await other.signUp(newName());
    await first.open();
    await first.signUp(newName());
    await leaveTraces(first);
    await second.open();
    await second.logIn(first.name);
    await idle.open();
    await expect(idle.button(`Continue as ${first.name}`)).toBeVisible();

    await second.type("quit");
    for (const tab of [first, second]) await expectNothingOf(first.name, tab);
    await expect(idle.button(`Continue as ${first.name}`)).toBeHidden();
    await other.page.reload();
    await other.expectRoom("Candle Square");
  });
});
