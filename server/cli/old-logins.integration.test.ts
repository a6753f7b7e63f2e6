import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { databases } from "../storage/test-support/databases.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { textOf } from "../transports/test-support/test-client.ts";
import { Bot, PASSWORD } from "./test-support/bot.ts";
import { runCli } from "./test-support/cli-process.ts";
import secrets from "./test-support/logins-0.1.0/secrets.json" with { type: "json" };
import { serveForTest } from "./test-support/serve-for-test.ts";
import { flagsFor } from "./test-support/server-process.ts";

const pathOf = (name: string) => fileURLToPath(new URL(`./test-support/${name}`, import.meta.url));
const { tokens, oneTimePassword } = secrets;
const OWN = "a password of my own";

async function answers(url: string, ...lines: string[]) {
  const bot = await Bot.connect(url);
  for (const line of lines) await bot.send(line);
  return bot;
}

/** Those of the six that no step of the test changes. */
async function expectOldLogins(url: string) {
  const root = await Bot.resume(url, tokens.Root);
  expect(await root.type("@staff")).toMatch(/^Admins: Root\.\nBuilders: Ada/);
  expect(await root.type("@audit Bob")).toMatch(/mute Bob.*kick Bob/s);
  const bob = await Bot.resume(url, tokens.Bob);
  expect(await bob.type("say hello")).toBe("You are muted until further notice. Reason: shouting");
  await Bot.logIn(url, "Eve");
  for (const ended of [tokens.Cyd, tokens.Dot])
    await expect(Bot.resume(url, ended)).rejects.toThrow("has ended");
  const cyd = await answers(url, "Cyd", PASSWORD);
  expect(textOf(cyd.events)).toContain("You are banned until further notice. Reason: cheating");
  return { root, bob };
}

describe.each(databases())("the logins that release 0.1.0 stored, on $name", ({ fresh }) => {
  test("work, gain characters, and outlive a kill, a backup and a restore", async () => {
    const world = pathOf("format-1/world");
    const where = { ...(await fresh()), world };
    const old = pathOf("logins-0.1.0/world.backup.gz");
    expect(await runCli(["restore", old, ...flagsFor(where)])).toMatchObject({ code: 0 });
    const flags = ["--game", pathOf("troupe")];
    const first = await serveForTest({ ...where, flags });
    const { bob } = await expectOldLogins(first.url);
    const dot = await answers(first.url, "Dot", oneTimePassword, OWN, OWN);
    expect(dot.last("ready")?.name).toBe("Dot");

    await bob.type("characters new Bobbin");
    const ada = await Bot.resume(first.url, tokens.Ada);
    await ada.type("characters new Adele");
    await ada.type("characters play Adele");
    await first.kill();

    const file = `${await temporaryFolder()}/logins.backup.gz`;
    expect(await runCli(["backup", file, ...flagsFor(where)])).toMatchObject({ code: 0 });
    const copy = { ...(await fresh()), world };
    expect(await runCli(["restore", file, ...flagsFor(copy)])).toMatchObject({ code: 0 });
    const { url } = await serveForTest({ ...copy, flags });
    await expectOldLogins(url);
    await Bot.logIn(url, "Dot", OWN);
    const bobbin = await Bot.logIn(url, "Bobbin");
    expect(await bobbin.type("say hello")).toContain("You are muted");

    const adele = await Bot.resume(url, tokens.Ada);
    expect(adele.last("ready")?.name).toBe("Adele");
    expect((await adele.waitFor("verbs")).verbs).toContain("@dig");
    expect(await adele.type("tell Eve hello")).toContain("Eve is not listening to you.");
  });
});
