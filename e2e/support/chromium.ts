import { findChromium } from "../../scripts/find-programs.js";

/** With no Chromium named or on PATH, Playwright uses its own. */
export const LAUNCH_OPTIONS = {
  // Without a graphics card, an emulated one only burns time.
  args: ["--disable-gpu"],
  executablePath: process.env.HEARTHWILD_CHROMIUM || findChromium(),
};

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
