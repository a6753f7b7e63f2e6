import { buildIfStale } from "./compile.js";
import { installIfNeeded } from "./install.js";
import { step, tool } from "./run.js";

installIfNeeded();
// These import packages, which may not have been there until now.
const { provideChromium } = await import("./chromium.js");
const { findProgram } = await import("./find-programs.js");

const env = { ...process.env, HEARTHWILD_CHROMIUM: await provideChromium() };
const check = (title, command) => step(title, command, { env, stdio: ["ignore", 1, 2] });

check("Lint", tool("@biomejs/biome", "check", "--error-on-warnings"));
check("Imports", [process.execPath, "scripts/check-imports.js"]);
check("Types of the server", tool("typescript", "--noEmit"));
check("Types of the page", tool("typescript", "--noEmit", "--project", "client"));
buildIfStale();
check("The public API against its report", [process.execPath, "scripts/api-report.js"]);
check("Unit and integration tests", tool("vitest", "run"));
check("Browser tests", tool("@playwright/test", "test"));

const missing = ["initdb", "pgbouncer", "nginx", "openssl", "tt++", "firefox-esr"]
  .filter((name) => !findProgram(name))
  .join(", ");
console.log(
  missing ? `Passed, but SKIPPED THE TESTS THAT NEED ${missing}: see above.` : "All passed.",
);
