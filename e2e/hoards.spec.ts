import { expect, test } from "./support/fixtures.ts";

test("of two offers, a click on the newer one's link takes that one @once", async ({
  player,
  friend,
}) => {
  for (const kind of ["hood", "key"]) {
    await friend.send(`conjure ${kind}`);
    await friend.send(`give ${kind} to ${player.name}`);
  }
  await player.stream.expectText(/offers you a brass key/);
  await player.stream.click("accept");
  await expect(await player.pane("Inventory")).toContainText("a brass key");
  await expect(await player.pane("Inventory")).not.toContainText("a hood");
  await player.stream.expectText(/› accept \w+ gives you a brass key/);
});

test("a hoard is summed up in the panes, and follows what is taken from it", async ({ player }) => {
  await player.type("north");
  await player.type("north");
  await player.expectRoom("Toll Bridge");
  await player.type("scatter 3000");
  await expect(await player.pane("Here")).toContainText("a peg ×3000");
  await expect(await player.pane("Here")).toContainText(/and \d+ more/);
  await player.button("get a peg").click();
  await expect(await player.pane("Here")).toContainText("a peg ×2999");
  await player.type("get all.peg");
  await expect(await player.pane("Inventory")).toContainText("a peg ×500");
  await player.type("sweep");
  await expect(await player.pane("Here")).not.toContainText(/peg|more/);
});
