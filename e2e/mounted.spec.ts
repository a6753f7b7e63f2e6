import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { AdminPage } from "./pages/admin-page.ts";
import { test as base, expect } from "./support/fixtures.ts";

const SITE = fileURLToPath(new URL("support/site.js", import.meta.url));

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  baseURL: async ({}, use) => {
    const site = spawn(process.execPath, [SITE], { stdio: ["ignore", "pipe", "inherit"] });
    await use(String(await once(site.stdout, "data")).trim());
    site.kill("SIGKILL");
  },
});

test("games under prefixes of one site play, keep their logins apart, and have their admin pages @once", async ({
  game,
  page,
  context,
}) => {
  const failed: string[] = [];
  context.on("response", (response) => response.status() >= 400 && failed.push(response.url()));

  await game.open("/games/one");
  await game.signUp("Ada");
  await game.open("/games/two/");
  await game.signUp("Bodo");
  await page.goto("/games/one/");
  await expect(game.connection).toHaveText(/connected/i);
  await game.type("say Back again");
  await game.stream.expectText('You say, "Back again"');

  const admin = new AdminPage(await context.newPage());
  await admin.page.goto("/games/one/admin/");
  await admin.signIn("the-token");
  await expect(admin.page.getByRole("row", { name: /Ada/ })).toBeVisible();
  expect((await admin.download("Export world")).name).toMatch(/\.zip$/);
  expect(failed).toEqual([]);
});
