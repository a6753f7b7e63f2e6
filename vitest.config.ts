import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

// tsconfig.json leaves tests out, so Vite would not apply its paths to them by itself.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`${path}`, import.meta.url)),
}));

const INTEGRATION = "**/*.integration.test.ts";
const NEVER = [...defaultExclude, "e2e/**", "dist/**"];

export default defineConfig({
  resolve: { alias },
  test: {
    maxWorkers: "100%",
    // No module has state that outlasts a test, so files can share what they import.
    isolate: false,
    // Classic would otherwise take up a bridge that is set in the developer's shell.
    env: { HEARTHWILD_DISCORD_TOKEN: "", HEARTHWILD_DISCORD_CHANNEL: "" },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: [...NEVER, INTEGRATION],
        },
      },
      {
        extends: true,
        test: {
          name: "integration",
          include: [INTEGRATION],
          exclude: NEVER,
          globalSetup: "server/storage/test-support/global-setup.ts",
          setupFiles: "server/storage/test-support/file-setup.ts",
        },
      },
    ],
  },
});
