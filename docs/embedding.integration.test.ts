import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { CLI } from "../scripts/compile.js";
import { Bot, PASSWORD } from "../server/cli/test-support/bot.ts";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { PACKAGE_ROOT } from "../server/hosting/package/package-info.ts";
import { emptyFolder } from "../server/storage/test-support/databases.ts";
import { filesIn } from "./test-support/blocks.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";

let dir: string;

// Compiled, and run by plain Node on the built package, as an outside program is.
beforeAll(async () => {
  dir = join(await emptyFolder(), "cellar");
  await runCli(["init", dir]);
  for (const [name, code] of filesIn("embedding.md")) await writeFile(join(dir, name), code);
  await linkPackages(dir);
  await symlink(join(PACKAGE_ROOT, "node_modules/fastify"), join(dir, "node_modules/fastify"));
  expect(await typeErrors(dir, "--noEmit", "false", "--rewriteRelativeImportExtensions")).toBe("");
});

function start(...args: string[]) {
  // The server must not take the database that is meant for the program around it.
  const env = { ...process.env, PORT: "0", DATABASE_URL: "not a URL" };
  const child = spawn(process.execPath, args, { cwd: dir, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  const url = async () => {
    await expect.poll(() => output).toMatch(/^Play at /);
    return output.trim().replace("Play at ", "").replace(/\/$/, "");
  };
  return { child, ended, url };
}

test("alone.ts serves the game, prints only its own line, and ends when it is stopped", async () => {
  const { child, ended, url } = start("alone.js");
  const ada = await Bot.signUp(await url(), "Ada");
  expect(await ada.type("get lantern")).toContain("lantern");
  await Bot.connect(await url());
  child.kill("SIGINT");
  expect(await ada.waitFor("bye")).toMatchObject({ reason: "shutdown" });
  expect(await ended).toEqual({ code: 0, output: `Play at ${await url()}\n` });
});

test("site.ts serves the game under its prefix, and ends when its app is closed", async () => {
  const { child, ended, url } = start("site.js");
  const bo = await Bot.signUp(await url(), "Bodo");
  expect(await (await fetch(new URL("/online", await url()))).json()).toContain("Bodo");
  expect(await (await fetch(`${await url()}/`)).text()).toContain("<title>");
  child.kill("SIGINT");
  expect(await bo.waitFor("bye")).toMatchObject({ reason: "shutdown" });
  expect(await ended).toMatchObject({ code: 0 });
});

test("terminal.ts signs up and plays to the last line of its input", async () => {
  const { child, ended } = start("terminal.js");
  child.stdin.end(["Cora", "yes", PASSWORD, PASSWORD, "say Hello!", ""].join("\n"));
  expect(await ended).toEqual({ code: 0, output: expect.stringContaining('You say, "Hello!"') });
});

test("file-store.ts passes the contract under Node's own test runner", async () => {
  expect(await start("file-store.test.js").ended).toEqual({
    code: 0,
    output: expect.stringMatching(/refuses a second writer[\s\S]*fail 0/),
  });
});

test("a stop in the middle of logins leaves no timer, and the server never took a signal", async () => {
  const script = `
    import { createServer } from "hearthwild/server";
    import { FileStore } from "./file-store.js";
    const heard = () => process.eventNames().map(String).sort().join();
    const before = heard();
    const server = await createServer({ game: ".", store: await FileStore.open("world.log") });
    const lines = ["Dara", "yes", "${PASSWORD}", "${PASSWORD}"];
    await server.accept({
      async read() {
        if (lines.length === 1) server.stop();
        return { type: "command", text: lines.shift() ?? "look" };
      },
      send() {},
      disconnect() {},
    });
    await server.stop();
    console.log(heard() === before);`;
  expect(await start("--input-type=module", "--eval", script).ended).toEqual({
    code: 0,
    output: "true\n",
  });
});

test("a game's own tests can import the server too", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, "test", dir]);
  expect(stdout).toMatch(/refuses a second writer[\s\S]*fail 0/);
});
