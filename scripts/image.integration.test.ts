import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { databases } from "../server/storage/test-support/databases.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { ROOT } from "./run.js";
import { inBuildContext, layOutImage } from "./test-support/image.ts";

const run = promisify(execFile);
const AS_FIRST_PROCESS = ["--map-root-user", "--pid", "--fork", "--kill-child"];
const mayUnshare = spawnSync("unshare", [...AS_FIRST_PROCESS, "true"]).status === 0;

/** The image, with a mounted folder as `--workdir`. */
async function container() {
  const root = await temporaryFolder();
  const { entrypoint, env } = await layOutImage(root);
  const cwd = join(root, "work");
  await mkdir(cwd);
  return {
    entrypoint,
    options: { cwd, env: { ...env, PATH: process.env.PATH, HOST: "127.0.0.1", PORT: "0" } },
  };
}

test("a build gets all the source, and nothing private", async () => {
  const folders = ["shared", "server", "migrations", "games", "client", "scripts", "docs/api"];
  const { stdout } = await run("git", ["ls-files", ...folders, ":(glob)*.json"], { cwd: ROOT });
  const source = stdout.split("\n").filter((path) => !/\.test\.ts$|test-support/.test(path));
  expect(await inBuildContext(source)).toEqual(source);
  const secrets = [
    ".env",
    "a/.env.live",
    "a/admin-token",
    "a/database/base/1",
    "a.backup.gz.partial",
  ];
  expect(await inBuildContext(secrets)).toEqual([]);
});

test("the image makes a game in a mounted folder, and checks it", async () => {
  const {
    entrypoint: [node, ...main],
    options,
  } = await container();
  await run(node, [...main, "init", "cellar"], options);
  const { stdout } = await run(node, [...main, "check", "--game", "cellar"], options);
  expect(stdout).toContain("0 errors");
});

test.runIf(mayUnshare)(
  "as the first process, it obeys SIGTERM during the start, and saves on it afterwards",
  async () => {
    const { entrypoint, options } = await container();
    const { dataDir, databaseUrl = "" } = await databases().at(-1).fresh();
    await writeFile(
      join(options.cwd, "game.ts"),
      'console.log("Loading"); await new Promise(() => setInterval(() => {}, 1000));',
    );
    async function stopAt(sign: string, game: string) {
      const flags = ["start", "--game", game, "--data", dataDir, `--database-url=${databaseUrl}`];
      const outer = spawn("unshare", [...AS_FIRST_PROCESS, ...entrypoint, ...flags], options);
      onTestFinished(() => void outer.kill("SIGKILL"));
      let printed = "";
      outer.stdout.on("data", (text) => {
        printed += text;
      });
      await expect.poll(() => printed).toContain(sign);
      process.kill(
        Number(await readFile(`/proc/${outer.pid}/task/${outer.pid}/children`, "utf8")),
        "SIGTERM",
      );
      return (await once(outer, "exit"))[0];
    }
    expect(await stopAt("Loading", ".")).toBe(143);
    expect(await stopAt("is ready", "basic")).toBe(0);
  },
);

test("Compose passes on every setting of `start`", async () => {
  const { services } = parse(await readFile(join(ROOT, "docker-compose.yml"), "utf8"));
  const { stdout } = await runCli(["start", "--help"]);
  const settings = [...stdout.matchAll(/env:\s+(?!HEARTHWILD_LIMIT_)(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(settings).toContain("HEARTHWILD_TRUST_PROXY");
  expect(Object.keys(services.hearthwild.environment)).toEqual(expect.arrayContaining(settings));
  expect(services.hearthwild.env_file).toMatchObject([{ path: ".env" }]);
});
