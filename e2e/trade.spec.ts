import { AxeBuilder } from "@axe-core/playwright";
import { ServerProcess } from "../server/cli/test-support/server-process.ts";
import { freshEmbedded } from "../server/storage/test-support/databases.ts";
import { test as base, expect } from "./support/fixtures.ts";

/** Basic, in the storehouse. */
const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const flags = ["--no-rate-limits"];
      const server = await ServerProcess.start({ ...(await freshEmbedded()), flags });
      await use(server);
      await server.kill();
    },
    { scope: "worker" },
  ],
});

test("a trade is made in its pane, by pointer and by keyboard, and a switch takes no click", async ({
  player,
  friend,
  page,
}) => {
  await player.type("get awl");
  await friend.type("get bell");
  await friend.type("get quill");
  await friend.type(`trade bell to ${player.name}`);
  await player.stream.click("accept");
  const pane = await player.pane("Trade");
  const row = (words: string) => pane.getByRole("listitem").filter({ hasText: words });
  await row("awl").getByRole("button", { name: "Add" }).click();
  await expect(row("awl")).toContainText("Remove");
  await pane.getByRole("button", { name: "+1", exact: true }).click();
  await expect(row("1 gold")).toContainText("Remove");
  await row("bell").getByRole("button").click();
  await player.stream.expectText("A cracked bell");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations).toEqual([]);

  const confirm = pane.getByRole("button", { name: "Confirm" });
  const beforeSwitch = await confirm.getAttribute("data-command");
  await friend.type("trade remove bell");
  const [friendsConfirm] = /trade confirm \d+/.exec(await friend.type("trade add quill")) ?? [""];
  await expect(row("quill")).toBeVisible();
  await player.type(beforeSwitch);
  await player.stream.expectText("The deal has changed, so you have not confirmed it.");

  await expect.poll(() => friend.type(friendsConfirm)).toContain("You have confirmed");
  await expect(row("has confirmed")).toBeAttached();
  await expect(async () => {
    if (await confirm.count()) await confirm.press("Enter", { timeout: 1000 });
    await expect(pane).toHaveCount(0, { timeout: 1000 });
  }).toPass();
  await player.stream.expectText("The trade is done. You give a bent awl and 1 gold");
  await expect(player.input).toBeInViewport();
  expect(await friend.carried()).toEqual(["a cracked bell", "a bent awl"]);
});
