import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { expect, test } from "./support/fixtures.ts";

test("a sign-up outlasts a drop and a reload at each step, and no password is stored @once", async ({
  wire,
  game,
  page,
  newName,
}) => {
  const name = newName();
  const steps = { create: "yes", password: PASSWORD, confirm: PASSWORD };
  await game.open();
  await game.answer("username", name);
  for (const [field, answer] of Object.entries(steps)) {
    await game.expectQuestion(field);
    wire.down = true;
    await wire.cut();
    await expect(game.connection).toHaveText("Reconnecting");
    wire.down = false;
    await game.expectQuestion(field);
    await page.reload();
    await game.expectQuestion(field);
    expect(await game.traces()).not.toContain(PASSWORD);
    // The page never hears that its last answer has made the character.
    wire.deaf = field === "confirm";
    await game.type(answer);
  }
  await expect.poll(() => wire.sent.length).toBe(4);
  await wire.cut();
  await game.expectRoom("Candle Square");
  await expect(page.getByRole("banner")).toContainText(name);
  await game.type(PASSWORD);
  await game.stream.expectText("Not sent");
  expect(await game.traces()).not.toMatch(new RegExp(`${PASSWORD}|signup`));
});

test("any question but the first has a Cancel button, and Escape does the same", async ({
  game,
  page,
  newName,
}) => {
  await game.open();
  await expect(game.button("Cancel")).toBeHidden();
  await game.answer("username", newName());
  await game.answer("create", "yes");
  await game.expectQuestion("password");
  await game.button("Cancel").click();
  await game.expectQuestion("username");
  await page.reload();
  await game.signUp(newName());

  await game.type("password");
  await game.answer("current", PASSWORD);
  await game.answer("password", "a newer one");
  await game.expectQuestion("confirm");
  await game.input.fill("a new");
  await game.input.press("Escape");
  await game.expectQuestion("command");
  await expect(game.input).toHaveValue("");

  await game.type("quiz");
  await game.button("beeswax").focus();
  await page.keyboard.press("Escape");
  await game.stream.expectText(/kitchen.*Cancelled\./);
  await expect(game.button("Cancel")).toBeHidden();
});

test("the chat pane outlasts a reload, but not `quit` @once", async ({ player, page, friend }) => {
  await friend.type(`tell ${player.name} rhubarb`);
  await player.stream.expectText("rhubarb");
  await page.reload();
  await player.expectRoom("Candle Square");
  await player.type("say custard");
  await expect((await player.pane("Chat")).getByRole("listitem")).toHaveText([
    /rhubarb/,
    /custard/,
  ]);
  await player.type("quit");
  await expect(player.button("Play again")).toBeVisible();
  expect(await player.traces()).not.toMatch(/rhubarb|custard/);
});
