import { fileURLToPath } from "node:url";
import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { ServerProcess } from "../server/cli/test-support/server-process.ts";
import { freshEmbedded } from "../server/storage/test-support/databases.ts";
import { GamePage } from "./pages/game-page.ts";
import { byKeyboard, byTouch, type Newcomer } from "./pages/newcomers.ts";
import { PHONE } from "./support/chromium.ts";
import { expect, test } from "./support/fixtures.ts";

const WORLD = fileURLToPath(new URL("../games/classic/world", import.meta.url));
const NEW_PASSWORD = "eight lanterns out";

/** What the player reads, and the link of the guide's that they then follow. */
const TOUR = [
  ["We begin with walking", "north"],
  ["what you need is a hat", "get hat"],
  ["Put it on", "wear hat"],
  ["Very fetching", "west"],
  [/A straw dummy stands|props up a fresh dummy/, "kill dummy"],
  ["It had it coming", "south"],
  ["You came with a little", "buy bun"],
  ["let me look at you", "east"],
] as const;

async function takeTour(player: Newcomer, name: string) {
  await player.answer("username", name);
  await player.press("yes");
  await player.answer("password", PASSWORD);
  await player.answer("confirm", PASSWORD);
  for (const choice of ["human", "warrior", "keep"]) await player.press(choice);
  for (const [cue, link] of TOUR) {
    await player.read(cue);
    await player.follow(link);
  }
  await player.read("one of us");
}

async function changePassword(player: Newcomer) {
  await player.answer("command", "password");
  await player.cancel("current");
  await player.answer("command", "password");
  await player.answer("current", PASSWORD);
  await player.answer("password", NEW_PASSWORD);
  await player.answer("confirm", NEW_PASSWORD);
  await player.read("Your password has been changed");
}

test("the tour, a trade and a new password, by touch and by keyboard @once", async ({
  browser,
  page,
}) => {
  const flags = ["--game", "classic", "--no-rate-limits", "--tick-ms", "200"];
  const server = await ServerProcess.start({ ...(await freshEmbedded()), world: WORLD, flags });
  const phone = new GamePage(await browser.newPage(PHONE));
  try {
    const desk = new GamePage(page);
    await Promise.all([phone.open(server.url), desk.open(server.url)]);
    const [ada, kit] = [byTouch(phone), await byKeyboard(desk)];
    // One after the other, as there is one dummy, which is soon put up again.
    await takeTour(ada, "Ada");
    await takeTour(kit, "Kit");

    await kit.answer("command", "trade 3 gold to ada");
    await ada.read("Kit invites you");
    await ada.follow("accept");
    await ada.read("To put something in");
    await phone.page.getByRole("tab", { name: "Trade" }).tap();
    const bun = (await phone.pane("Trade")).getByRole("button", { name: "Add" }).last();
    await expect(bun).toHaveAccessibleDescription(/currant bun/);
    await bun.tap();
    await ada.read("You put in a currant bun");
    await expect(phone.button("Cancel")).toHaveAccessibleDescription("");
    await ada.press("Confirm");
    await kit.read("Ada has confirmed");
    await kit.press("Confirm");
    await ada.read("The trade is done. You give a currant bun");
    await kit.read("The trade is done. You give 3 gold");

    await Promise.all([changePassword(ada), changePassword(kit)]);
  } finally {
    await phone.page.close();
    await server.kill();
  }
});
