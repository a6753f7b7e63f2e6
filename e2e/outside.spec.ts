import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { postOffice } from "../server/cli/test-support/post-office.ts";
import { ServerProcess } from "../server/cli/test-support/server-process.ts";
import { AdminPage } from "./pages/admin-page.ts";

const test = base.extend<{ office: ReturnType<typeof postOffice> & { server: ServerProcess } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  office: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "hearthwild-"));
    const office = postOffice(folder);
    const server = await ServerProcess.start({ dataDir: join(folder, "data"), ...office.options });
    await use({ ...office, server });
    await server.kill();
    await rm(folder, { recursive: true });
  },
});

test("a script on a route's page cannot read the game page's storage", async ({ page, office }) => {
  await page.goto(`${office.server.url}/game/page`);
  await expect(page.locator("body")).toHaveText("SecurityError");
});

test("an operator retries and discards jobs that gave up", async ({ page, office }) => {
  const { server } = office;
  await office.set("fail");
  for (const letter of ["kept", "unwanted"])
    await fetch(`${server.url}/game/post/${letter}`, { method: "POST" });
  const admin = new AdminPage(page);
  await page.goto(`${server.url}/admin`);
  await admin.signIn(await server.adminToken());
  const row = (name: string) => admin.card("Stuck jobs").getByRole("row", { name });
  for (const letter of ["kept", "unwanted"])
    await expect(row(letter)).toContainText("It gave up after 2 tries: The <b>road</b> is out");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );

  await office.clear("fail");
  const before = await office.log();
  page.once("dialog", (dialog) => dialog.accept());
  await row("unwanted").getByRole("button", { name: "Discard" }).click();
  await row("kept").getByRole("button", { name: "Retry" }).click();
  await expect(admin.card("Stuck jobs")).toBeHidden();
  await expect.poll(office.log).toEqual([...before, expect.stringMatching(/^post kept /)]);
});
