import { execFile, spawn } from "node:child_process";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../hosting/package/package-info.ts";
import { freshEmbedded } from "../storage/test-support/databases.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { Bot } from "./test-support/bot.ts";

// npm tells its children of the package that it runs in, which a stranger's shell would not.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_ENV|HEARTHWILD_|DATABASE_URL)/.test(
        name,
      ),
  ),
);

function npm(cwd: string, ...args: string[]) {
  return promisify(execFile)("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], {
    cwd,
    env,
  });
}

async function tarball() {
  const folder = await temporaryFolder();
  const { stdout } = await npm(
    PACKAGE_ROOT,
    "pack",
    "--json",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  );
  return join(folder, JSON.parse(stdout)[0].filename);
}

test.each([
  ["an npm pack tarball", tarball],
  ["a local git URL", async () => `git+file://${PACKAGE_ROOT}`],
])(
  "installed from %s, `npx hearthwild start` serves the page and Classic",
  { timeout: 400_000 },
  async (_, source) => {
    const folder = await temporaryFolder();
    await writeFile(join(folder, "package.json"), "{}");
    await npm(folder, "install", await source());

    const files = await readdir(join(folder, "node_modules/hearthwild"), { recursive: true });
    expect(files).toEqual(
      expect.arrayContaining([
        "dist/server/index.d.ts",
        "dist/migrations",
        "dist/server/cli/commands/template/game.ts",
        "world.schema.json",
      ]),
    );
    expect(
      files.filter(
        (name) => /\.test\.|test-support/.test(name) && !name.startsWith("node_modules"),
      ),
    ).toEqual([]);

    const { dataDir } = await freshEmbedded();
    const server = spawn(
      "npx",
      ["--no", "--", "hearthwild", "start", "--port", "0", "--data", dataDir],
      {
        cwd: folder,
        env,
        detached: true,
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    onTestFinished(() => void process.kill(-Number(server.pid), "SIGKILL"));
    let printed = "";
    server.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    await expect.poll(() => printed).toMatch(/http:\/\/\S+\s/);
    const [url = ""] = /http:\/\/\S+/.exec(printed) ?? [];

    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)?.[1] ?? "missing", url));
    expect(script.status).toBe(200);
    const ada = await Bot.signUp(url, "Ada");
    expect(ada.last("hello")?.game).toBe("classic");
    expect((await ada.look()).exits).not.toEqual([]);
  },
);
