import { fileURLToPath } from "node:url";
import { ServerProcess } from "../server/cli/test-support/server-process.ts";
import { freshEmbedded } from "../server/storage/test-support/databases.ts";
import { expect, test } from "./support/fixtures.ts";

const WORLD = fileURLToPath(new URL("rpg-world", import.meta.url));

test("the page shows gold, level, the verbs that fit, home and a corpse @once", async ({
  game,
  page,
}) => {
  const server = await ServerProcess.start({ ...(await freshEmbedded()), world: WORLD });
  try {
    await game.open(server.url);
    await game.signUp("Ada");
    const vitals = page.getByRole("region", { name: "Vitals" });
    await expect(vitals).toContainText(/level 1\s*gold 10/);
    await expect((await game.pane("Here")).getByRole("listitem")).toHaveText([
      /a baker\s*talk$/,
      /a rat\s*kill$/,
      /a crock\s*open$/,
    ]);
    await game.button("open a crock").click();
    await expect(game.button("close a crock")).toBeVisible();
    await game.button("talk a baker").click();
    await game.type("buy bun");
    await expect(vitals).toContainText("gold 8");
    await game.button("eat a bun").click();
    await game.stream.expectText(/You eat a bun/);

    await game.type("east;use lever");
    await expect(vitals).toContainText("gold 0");
    await game.stream.expectText(/Hot buns/);
    await expect((await game.pane("Chat")).getByRole("listitem")).toHaveText([/Two gold each/]);

    await page.reload();
    await expect(game.map.room("Bakery")).toHaveAccessibleDescription("Home");
    await expect(game.map.room("Mill")).toHaveAccessibleDescription("Your corpse");
    await expect(game.map.drawing.locator("[data-mark]")).toHaveCount(2);
    await game.button("Your corpse: Mill").click();
    await game.button("loot the corpse of Ada").click();
    await expect(vitals).toContainText("gold 8");
    await expect(game.map.drawing.locator("[data-mark]")).toHaveCount(1);
  } finally {
    await server.kill();
  }
});
