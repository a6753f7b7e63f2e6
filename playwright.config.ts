import "./server/kits/discord/test-support/unplug.ts";
import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, PHONE } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  outputDir: "e2e/results",
  globalSetup: "./server/storage/test-support/global-setup.ts",
  forbidOnly: process.env.CI === "true",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH_OPTIONS, screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 720 } } },
    // A test whose subject is the same at any size is tagged @once.
    { name: "phone", use: PHONE, grepInvert: /@once/ },
  ],
});
