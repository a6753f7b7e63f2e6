import { expect, test } from "./support/fixtures.ts";

test("here, inventory and equipment follow the world, and act on it", async ({
  player,
  friend,
}) => {
  await expect(await player.pane("Here")).toContainText(friend.name);
  await friend.send("conjure hood");
  await friend.send("drop hood");
  await friend.send("east");
  await expect(await player.pane("Here")).not.toContainText(friend.name);
  await player.button("get a hood").click();
  await expect(await player.pane("Here")).not.toContainText("a hood");
  await (await player.pane("Inventory")).getByRole("button", { name: "wear a hood" }).click();
  await expect(await player.pane("Equipment")).toContainText("a hood head");
  await expect(await player.pane("Inventory")).not.toContainText("a hood");
  await player.button("remove a hood").click();
  await expect(await player.pane("Inventory")).toContainText("a hood");
});

test("bars and effects are whatever the game reports", async ({ player, page }) => {
  await expect(page.getByRole("meter")).toHaveCount(0);
  await player.type("suffer singed");
  await expect(page.getByRole("meter", { name: "wick" })).toHaveAttribute(
    "aria-valuetext",
    "9 of 12",
  );
  await expect(page.getByRole("meter")).toHaveCount(2);
  const effects = page.getByRole("list", { name: "Effects" });
  await expect(effects).toContainText("singed ×2 (harmful)");
  await expect(effects).toContainText(/1:[0-3]\d/);
});

test("chat marks what others said until it is read", async ({ player, friend, page, isMobile }) => {
  await player.type("say Anyone about?");
  await player.stream.expectText(/You say.*Anyone about/);
  await friend.send("say Over here");
  await friend.send(`tell ${player.name} By the well`);
  await expect(page).toHaveTitle("(2) Tallow Cross");
  await page.getByRole(isMobile ? "tab" : "button", { name: "2 unread" }).click();
  await expect(page).toHaveTitle("Tallow Cross");
  await expect((await player.pane("Chat")).getByRole("listitem")).toHaveText([
    /Anyone about/,
    /Over here/,
    /By the well/,
  ]);
});

test("markup stays text in every pane", async ({ player, friend, page }) => {
  const markup = (n: number) => `<img src=x onerror=alert(${n})>`;
  const expectText = async (place, text) => {
    await expect(place).toContainText(text);
    await expect(page.locator("img")).toHaveCount(0);
  };
  await friend.send(`say ${markup(4)}\x1b[2J`);
  await player.stream.expectText(/Exits.*<img src=x onerror=alert\(4\)>/);
  await expectText(await player.pane("Chat"), markup(4));

  await player.type(`2e;conjure relic;drop relic;suffer ${markup(5)}`);
  await expectText(page.getByRole("region", { name: "Vitals" }), markup(5));
  await expectText(await player.pane("Here"), markup(1));
  await player.type("get relic");
  await expectText(await player.pane("Inventory"), markup(1));
  await player.type("wear relic");
  await expectText(await player.pane("Equipment"), markup(1));
  await player.expectRoom(markup(2));
  await expectText(player.map.current, markup(2));
  await player.button("Screen-reader mode").click();
  await expectText(page.getByRole("log"), markup(3));
});
