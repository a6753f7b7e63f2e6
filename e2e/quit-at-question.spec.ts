import { expect, test } from "./support/fixtures.ts";

test("`quit` in a sign-up, or at a password, leaves nothing for the next person @once", async ({
  game,
  newName,
}) => {
  const name = newName();
  const quit = async () => {
    await game.type("quit");
    await expect(game.button("Play again")).toBeVisible();
    expect(await game.traces()).not.toMatch(new RegExp(`${name}|signUp|token`));
    await game.button("Play again").click();
  };
  await game.open();
  await game.answer("username", name);
  await game.answer("create", "yes");
  await game.answer("password", "quit while ahead");
  await game.expectQuestion("confirm");
  await quit();

  await game.signUp(name);
  await game.type("password");
  await game.expectQuestion("current");
  await quit();
  await game.expectQuestion("username");
});
