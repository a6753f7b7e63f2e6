import { gunzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { AdminPage } from "./pages/admin-page.ts";
import { expect, test } from "./support/fixtures.ts";

const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';

test("an operator watches the game from /admin", async ({ game: { page }, server, friend }) => {
  const token = await server.adminToken();
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  const admin = new AdminPage(page);
  await page.goto("/admin/");
  await admin.signIn("a guess");
  await expect(page.getByRole("alert")).toHaveText("That is not the admin token.");
  await admin.signIn(` ${token} `);
  await expect(admin.health).toHaveText("Running");

  await friend.type(`@claim ${token}`);
  await friend.type(`@announce ${MARKUP}`);
  const row = admin.card("Who is on").getByRole("row", { name: friend.name });
  await expect(row).toContainText("admin");
  await expect(admin.card("Audit log")).toContainText(MARKUP);
  for (const chart of ["Players", "Commands", "Tick time", "Commit time"])
    await expect(admin.card(chart).getByRole("img")).toHaveAccessibleName(/At most (?!0 )\d/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );

  for (let count = 0; count < 20; count += 1) await friend.type("@announce Filler");
  await expect(admin.card("Audit log")).not.toContainText(MARKUP);
  await admin.button("Older").click();
  await expect(admin.card("Audit log")).toContainText(MARKUP);

  const backup = await admin.download("Back up");
  expect(backup.name).toMatch(/\.gz$/);
  expect(gunzipSync(backup.bytes).toString()).toContain(friend.name);
  const world = await admin.download("Export world");
  expect(Object.keys(unzipSync(world.bytes))).toContainEqual(expect.stringMatching(/\.yaml$/));

  await friend.type("quit");
  await expect(row).toBeHidden();
  await admin.button("Sign out").click();
  await expect(admin.tokenField).toHaveValue("");
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(urls.join() + kept).not.toContain(token);
});
