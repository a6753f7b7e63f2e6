import { DressedPage } from "./pages/dressed-page.ts";
import { test as dressedTest } from "./support/dressed.ts";
import { expect, test } from "./support/fixtures.ts";

const DARK = {
  type: "room",
  id: "",
  name: "Darkness",
  area: "",
  unseen: true,
  exits: [{ direction: "south", label: "sur" }],
  contents: [],
};

test("a room that cannot be seen is on no map, and can be left by the compass", async ({
  wire,
  player,
}) => {
  await player.type("north");
  await player.expectRoom("Wick Lane");
  wire.inject(DARK);
  await player.expectRoom("Darkness");
  await expect(player.map.current).toHaveCount(0);
  await expect(player.map.drawing.locator(".room")).toHaveText(["Candle Square", "Wick Lane"]);
  await player.map.room("Candle Square").click();
  await player.stream.expectText("You cannot see where you are");
  await expect(await player.pane("Here")).toContainText("You can make out nothing.");

  await player.showTab("Map");
  await player.button("Go sur").click();
  await expect(player.map.current).toHaveText("Candle Square");
  await expect(player.map.drawing.locator(".room")).toHaveCount(2);
});

dressedTest(
  "a speedwalk goes through a game's dark room @once",
  async ({ game: { page }, newName }) => {
    const dressed = new DressedPage(page);
    const rooms = page.locator(".room");
    await dressed.signUp(newName());
    await dressed.type("open west;1w");
    await expect(page.getByRole("heading", { name: "Somewhere" })).toBeVisible();
    await expect(page.locator("[aria-current]")).toHaveCount(0);
    await dressed.type("1e1w1e1n");
    await expect(page.locator("[aria-current]")).toHaveText("Wick Lane");
    await page.reload();
    await expect(rooms).toHaveCount(2);
  },
);
