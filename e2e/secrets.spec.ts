import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { expect, test } from "./support/fixtures.ts";

/** It could be a name, and a command would be quoted back. */
const WORD = "swordfishes";
const SECRETS = /swordfish|lanterns/i;

test.describe("a password stays hidden", { tag: "@once" }, () => {
  test("when it is mistyped in play, or at login, and typed again", async ({ player, page }) => {
    await player.type("password");
    await player.answer("current", "mistyped");
    await player.stream.expectText("Wrong password");
    await player.type("x".repeat(5000));
    await player.stream.expectText("at most 4000");
    await expect(player.input).toHaveAttribute("type", "password");
    await player.type(PASSWORD);
    await player.answer("password", WORD);
    await player.answer("confirm", WORD);
    await player.stream.expectText("has been changed");
    expect(await player.traces()).not.toMatch(SECRETS);

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await player.answer("username", player.name);
    for (const count of [1, 2, 3]) {
      await player.answer("password", "mistyped");
      await expect
        .poll(async () => (await player.stream.text()).match(/Wrong password/g)?.length)
        .toBe(count);
    }
    await expect(player.input).toHaveAttribute("type", "password");
    await player.type(WORD);
    await player.expectRoom("Candle Square");
    expect(await player.traces()).not.toMatch(SECRETS);
  });

  test("when it is typed ahead of its question", async ({ wire, player }) => {
    await player.type("alias pw password");
    await player.stream.expectText("now stands for");
    for (const verb of ["password", "pw"]) {
      await wire.lag(async () => {
        for (const line of [verb, WORD]) await player.type(line);
      });
      await player.stream.expectText(/Wrong password[^›]*$/);
      await player.answer("current", "");
      await expect(player.input).toHaveAttribute("type", "text");
    }
    await player.type(`password ${PASSWORD} ${WORD}`);
    await player.stream.expectText("Type just");
    expect(await player.traces()).not.toMatch(SECRETS);

    wire.deaf = true;
    for (const line of ["password", PASSWORD]) await player.type(line);
    await wire.cut();
    await player.stream.expectText("was confirmed");
    expect(await player.traces()).not.toMatch(SECRETS);
  });

  test("when the connection is lost at its question in play", async ({ wire, player, page }) => {
    await player.type("password");
    await player.expectQuestion("current");
    await player.input.fill(WORD);
    wire.down = true;
    await wire.cut();
    await expect(player.connection).toHaveText("Reconnecting");
    await expect(player.input).toHaveValue("");
    await player.type(PASSWORD);
    await expect(player.input).toHaveValue("");

    wire.down = false;
    await expect(player.connection).toHaveText("Connected");
    await expect(player.input).toHaveAttribute("type", "password");
    await page.keyboard.type(`${PASSWORD}\n`);
    await player.type("look well");
    await player.stream.expectText("a coin winks");
    expect(wire.sent.slice(-2)).toEqual(["password", "look well"]);
    expect(await player.traces()).not.toMatch(SECRETS);
  });

  test("when the page is reloaded at its question, and it is typed twice", async ({
    wire,
    player,
    page,
  }) => {
    await player.type("password");
    await player.expectQuestion("current");
    await page.reload();
    await player.expectRoom("Candle Square");
    for (const line of [PASSWORD, PASSWORD, "look well"]) await player.type(line);
    await player.stream.expectText("a coin winks");
    expect(wire.sent.slice(-2)).toEqual(["password", "look well"]);
    expect(await player.traces()).not.toMatch(SECRETS);
  });

  test("when it is typed after a mistyped name, or again after the login", async ({
    game,
    friend,
  }) => {
    await game.open();
    await game.answer("username", "Nobodyatall");
    await game.answer("create", WORD);
    await game.stream.expectText("Answer yes or no");
    await game.answer("create", "no");
    await game.logIn(friend.name);
    await game.type(PASSWORD);
    await game.stream.expectText("Not sent");
    expect(await game.traces()).not.toMatch(SECRETS);
  });

  test("when the connection is lost at its question at login", async ({ wire, game, friend }) => {
    const cutAtPassword = async () => {
      await game.answer("username", friend.name);
      await game.expectQuestion("password");
      await wire.cut();
      await game.expectQuestion("username");
    };
    await game.open();
    await cutAtPassword();
    await game.type(WORD);
    expect(await game.traces()).not.toMatch(SECRETS);
    await cutAtPassword();
    await game.logIn(friend.name);
    expect(wire.sent).not.toContain(WORD);
  });
});

test("the admin token is never shown or kept, and a one-time password is not saved", {
  tag: "@once",
}, async ({ wire, player, friend, server }) => {
  const token = await server.adminToken();
  await player.type(`look well;@claim ${token}`);
  await player.stream.expectText("You are now an admin");
  await player.type("@claim");
  await player.answer("token", token);
  // The hidden input is replaced when the question ends, and a line typed just then goes with it.
  await player.stream.expectText("is already an admin");
  await player.type(`@resetpassword ${friend.name}`);
  await player.stream.expectText(/again: \w{20}/);
  const [, oneTime] = /again: (\w{20})/.exec(await player.stream.text());
  expect(await player.savedLog()).not.toContain(oneTime);

  wire.deaf = wire.down = true;
  await player.type(`@claim ${token}`);
  await wire.cut();
  await player.stream.expectText("was confirmed");
  await player.type(`@claim ${token}`);
  await player.stream.expectText("Not sent");
  expect(await player.traces()).not.toContain(token);
});
