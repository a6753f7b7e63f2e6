import { Bot } from "../server/cli/test-support/bot.ts";
import { GamePage } from "./pages/game-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { serveGame } from "./support/serve-game.ts";

test("the map shows doors, one-way exits and levels, and a click walks there", async ({
  player,
}) => {
  const { map } = player;
  await expect(map.doors("locked")).toHaveCount(1);
  await expect(map.doors("closed")).toHaveCount(1);
  await expect(map.room("Wick Lane")).toHaveCount(0);
  await map.room("Explore north of Candle Square").click();
  await player.expectRoom("Wick Lane");

  await player.type("1n1e1u");
  await player.expectRoom("Belfry");
  await expect(map.room("Bell Tower")).toHaveCount(0);
  await player.button("Level below").click();
  await expect(map.oneWayExits).toHaveCount(1);
  await player.button("Zoom out").click();
  await map.room("Candle Square").click();
  await player.expectRoom("Candle Square");

  await map.room("Explore west of Candle Square").click();
  await player.expectRoom("Bee Garden");
  await expect(map.doors("open")).toHaveCount(2);
  await player.type("east;close wicket");
  await expect(map.doors("closed")).toHaveCount(2);
});

test("a named exit has a button beside the compass, and the map walks through it", async ({
  player,
}) => {
  await player.type("2n1e");
  await player.expectRoom("Bell Tower");
  await player.button("Go rope ladder").click();
  await player.expectRoom("Tower Roof");
  await expect(player.button("Go rope ladder")).toHaveCount(0);
  await player.map.room("Bell Tower").click();
  await player.expectRoom("Bell Tower");
});

test("the map follows the character to another device, terrain and all", async ({
  player,
  browser,
}) => {
  await player.type("1e2s1e");
  await player.expectRoom("Glass Flats");
  const colourOf = (game, name) =>
    game.map
      .room(name)
      .locator(".floor")
      .evaluate((floor) => floor.style.fill);
  const colours = (game) =>
    Promise.all(["Open Heath", "Reed Marsh", "Glass Flats"].map((name) => colourOf(game, name)));
  const seen = await colours(player);
  expect(new Set(seen).size).toBe(3);

  const device = await browser.newContext();
  const elsewhere = new GamePage(await device.newPage());
  await elsewhere.open();
  await elsewhere.logIn(player.name);
  expect(await colours(elsewhere)).toEqual(seen);
  await expect(elsewhere.map.room("Wick Lane")).toHaveCount(0);
  await elsewhere.button("Zoom out").click();
  await elsewhere.map.room("Night Market").click();
  await elsewhere.expectRoom("Night Market");
  await device.close();
});

test("a room that a builder destroys leaves the map, with the exits to it @once", async ({
  game,
}) => {
  const server = await serveGame();
  try {
    await game.open(server.url);
    await game.signUp("Ada");
    await game.type("2n2s");
    await expect(game.map.room("Toll Bridge")).toHaveCount(1);
    await game.expectRoom("Candle Square");
    const boss = await Bot.signUp(server.url, "Boss");
    await boss.type(`@claim ${await server.adminToken()}`);
    await boss.type("@destroy room town/bridge");

    const expectBridgeGone = async () => {
      await expect(game.map.room("Wick Lane")).toHaveCount(1);
      await expect(game.map.room("Toll Bridge")).toHaveCount(0);
      await expect(game.map.room("Explore north of Wick Lane")).toHaveCount(0);
    };
    await expectBridgeGone();
    await game.page.reload();
    await expectBridgeGone();
    await boss.close();
  } finally {
    await server.kill();
  }
});

test("a click beyond a locked door says what bars the way, and with the key unlocks it @once", async ({
  game,
}) => {
  const server = await serveGame();
  try {
    await game.open(server.url);
    await game.signUp("Ada");
    await game.type("conjure key;unlock down;open down;down;up;close down;lock down;drop key");
    await game.stream.expectText(/You drop a brass key/);
    await game.button("Level below").click();
    await game.map.room("Wax Vault").click();
    await game.stream.expectText(/The way is barred by a grating/);
    await game.type("get key;north");
    await game.expectRoom("Wick Lane");
    await game.button("Level below").click();
    await game.map.room("Wax Vault").click();
    await game.expectRoom("Wax Vault");
  } finally {
    await server.kill();
  }
});

test("in screen-reader mode, `map` gives the land in words @once", async ({ player, page }) => {
  await player.button("Screen-reader mode").click();
  await player.type("map");
  await expect(page.getByRole("log")).toContainText("North: Wick Lane, then Toll Bridge.");
  await expect(page.getByRole("log")).not.toContainText("Key:");
});
