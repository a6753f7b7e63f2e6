import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Bot, PASSWORD } from "../server/cli/test-support/bot.ts";
import { AdminPage } from "./pages/admin-page.ts";
import { expectAccessible, expectFit } from "./support/audit.ts";
import { expect, test } from "./support/fixtures.ts";

const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';

test("an operator watches the game from /admin", async ({
  game: { page },
  server,
  friend,
  isMobile,
}) => {
  const check = async (view: string) => {
    await expectAccessible(page, view);
    if (isMobile) await expectFit(page, view);
  };
  if (isMobile) await page.setViewportSize({ width: 320, height: 568 });
  const token = await server.adminToken();
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  const admin = new AdminPage(page);
  await page.goto("/admin/");
  await admin.signIn("a guess");
  await expect(page.getByRole("alert")).toHaveText("That is not the admin token.");
  await check("the sign-in");
  await admin.signIn(` ${token} `);
  await expect(admin.health).toHaveText("Running");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await friend.type(`@claim ${token}`);
  await friend.type(`@announce ${MARKUP}`);
  const row = admin.card("Who is on").getByRole("row", { name: friend.name });
  await expect(row).toContainText("admin");
  await expect(admin.card("Audit log")).toContainText(MARKUP);
  for (const chart of ["Players", "Commands", "Tick time", "Commit time"])
    await expect(admin.card(chart).getByRole("img")).toHaveAccessibleName(/At most (?!0 )\d/);
  await check("the dashboard");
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
  await expect(admin.button("Back up")).toBeFocused();
  const log = admin.card("Audit log");
  await log.getByLabel("Show").selectOption("Backups");
  // The server's own first backup may have been made by now.
  const byHand = log.getByRole("row").filter({ hasNotText: "on schedule" });
  await expect(byHand).toHaveText([/When/, /backup/]);
  await log.getByLabel("Show").selectOption("Moderation");
  await expect(log.getByRole("row").nth(1)).toContainText("Filler");
  const world = await admin.download("Export world");
  expect(Object.keys(unzipSync(world.bytes))).toContainEqual(expect.stringMatching(/\.yaml$/));

  await friend.type("quit");
  await expect(row).toBeHidden();
  await admin.button("Sign out").click();
  await expect(admin.tokenField).toHaveValue("");
  await expect(admin.tokenField).toBeFocused();
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(urls.join() + kept).not.toContain(token);
});

test("a frozen server is not called running, and no error outlives its cause @once", async ({
  game: { page },
  server,
  context,
}) => {
  const token = await server.adminToken();
  const admin = new AdminPage(page);
  const latecomer = new AdminPage(await context.newPage());
  for (const each of [admin, latecomer]) await each.page.goto("/admin/");
  await admin.signIn(token);
  await expect(admin.health).toHaveText("Running");

  server.cli.child.kill("SIGSTOP");
  try {
    await latecomer.signIn(token);
    await expect(admin.health).toHaveText("The server is not answering.");
    await expect(page.getByText(/^These figures are from \d/)).toBeVisible();
    await expect(latecomer.page.getByRole("alert")).toHaveText("The server did not answer.");
    await page.route("**/admin/backup", (route) => route.abort());
    await admin.button("Back up").click();
    await expect(page.getByRole("alert")).toContainText("The backup failed.");
  } finally {
    server.cli.child.kill("SIGCONT");
  }
  await expect(admin.health).toHaveText("Running");
  await expect(page.locator("body")).not.toContainText(/answer|failed|These figures/);
});

test("a moderator signs in and reads a report, and a builder cannot @once", async ({
  game: { page },
  server,
  friend,
  newName,
}) => {
  const [pest, moderator] = [newName(), newName()];
  const bots = [await Bot.signUp(server.url, pest), await Bot.signUp(server.url, moderator)];
  await bots[0]?.type(`tell ${friend.name} ${MARKUP}`);
  await friend.type(`report ${pest} rude`);
  await friend.type(`@claim ${await server.adminToken()}`);
  await friend.type(`@grant ${moderator} builder`);

  const admin = new AdminPage(page);
  await page.goto("/admin");
  await admin.signInAs(moderator, PASSWORD);
  await expect(page.getByRole("alert")).toHaveText("Only moderators and admins may sign in here.");
  await friend.type(`@grant ${moderator} moderator`);
  await admin.signInAs(moderator, PASSWORD);
  await admin.button("Read #1").click();
  const report = admin.card("Report 1");
  await expect(report).toContainText(`${pest} tells you, "${MARKUP}"`);
  await expect(admin.button("Back up")).toBeHidden();
  await expectAccessible(page, "a report");
  await report.getByLabel("What was done").fill("Warned.");
  await admin.button("Close report").click();
  await expect(report).toContainText("Closed");
  expect(await friend.type("@audit")).toContain(`${moderator}: closereport, #1`);
  await Promise.all(bots.map((bot) => bot.close()));
});
