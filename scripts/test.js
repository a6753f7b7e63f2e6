import { provideChromium } from "./chromium.js";
import { buildIfStale } from "./compile.js";
import { findPgBouncer, findPostgresPrograms, findTinTin } from "./find-programs.js";
import { installIfNeeded } from "./install.js";
import { step, tool } from "./run.js";

installIfNeeded();
const env = { ...process.env, HEARTHWILD_CHROMIUM: await provideChromium() };
const check = (title, command) => step(title, command, { env, stdio: ["ignore", 1, 2] });

check("Lint", tool("@biomejs/biome", "check", "--error-on-warnings"));
check("Types of the server", tool("typescript", "--noEmit"));
check("Types of the page", tool("typescript", "--noEmit", "--project", "client"));
buildIfStale();
check("The public API against its report", [process.execPath, "scripts/api-report.js"]);
check("Unit and integration tests", tool("vitest", "run"));
check("Browser tests", tool("@playwright/test", "test"));

const skipped = [
  !process.env.TEST_DATABASE_URL && !findPostgresPrograms() && "EVERY TEST ON POSTGRESQL",
  !findPgBouncer() && "THE TESTS WITH PGBOUNCER",
  !findTinTin() && "THE TEST WITH TINTIN++",
].filter(Boolean);
console.log(
  skipped.length === 0 ? "All passed." : `Passed, but SKIPPED ${skipped.join(" AND ")}: see above.`,
);
