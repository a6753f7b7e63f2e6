import { existsSync } from "node:fs";
import { findChromium } from "./find-programs.js";
import { fail, succeeds, tool } from "./run.js";

/** The path of a Chromium for the browser tests, installed first if there is none. */
export async function provideChromium() {
  const chosen = process.env.HEARTHWILD_CHROMIUM;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    fail(`HEARTHWILD_CHROMIUM is ${chosen}, which does not exist. Give a full path, or unset it.`);
  }

  const { chromium } = await import("@playwright/test");
  const find = () => findChromium() ?? [chromium.executablePath()].find(existsSync);
  if (!find()) {
    console.error("> Installing Chromium");
    if (!installFromDebian())
      succeeds(tool("@playwright/test", "install", "--no-shell", "chromium"));
  }
  return (
    find() ??
    fail("Could not install Chromium. Install it, or set HEARTHWILD_CHROMIUM to its path.")
  );
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    succeeds(["apt-get", "update"]) &&
    succeeds(
      ["apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell"],
      { env },
    )
  );
}
