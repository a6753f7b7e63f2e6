import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./server/storage/test-support/global-setup.ts",
  forbidOnly: process.env.CI === "true",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH_OPTIONS, screenshot: "only-on-failure" },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 720 } } },
    {
      name: "phone",
      use: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true },
    },
  ],
});
