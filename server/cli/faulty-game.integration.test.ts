import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { openStore } from "../storage/open-store.ts";
import {
  databases,
  type FreshDatabase,
  freshEmbedded,
  silentLog,
} from "../storage/test-support/databases.ts";
import { textOf } from "../transports/test-support/test-client.ts";
import { Bot, PASSWORD } from "./test-support/bot.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";

const GAME = fileURLToPath(new URL("./test-support/faulty-game", import.meta.url));

/** The rows of the world, and of the characters in it. */
async function storedRows(database: FreshDatabase, characters: readonly string[]) {
  const store = await openStore({ ...database, log: silentLog });
  const rows = await store.loadResident();
  for (const id of characters) rows.push(...(await store.loadUnit(id)));
  await store.close();
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("a command that throws halfway leaves no trace, in memory or in the database", async () => {
    const database = await fresh();
    const server = await serveForTest({ ...database, flags: ["--game", GAME] });
    const ada = await Bot.signUp(server.url, "Ada");
    const ivo = await Bot.signUp(server.url, "Ivo");
    const before = await ivo.look();

    expect(await ada.type("fumble")).toMatch(/went wrong/);
    expect(await ivo.look()).toEqual(before);
    expect(await ada.carried()).toEqual([]);
    expect(textOf([...ada.events, ...ivo.events])).not.toMatch(/Spoiled|Butterfingers/);
    await expect.poll(() => server.cli.stderr).toMatch(/Butterfingers.*game\.ts/);

    // A later commit must not carry any of it along.
    await ivo.send("get bell");
    await ivo.send("drop bell");
    await server.kill();
    const adaId = before.contents.find(({ name }) => name === "Ada")?.id ?? "";
    const rows = await storedRows(database, [adaId]);
    expect(JSON.stringify(rows)).not.toContain("Spoiled");
    expect(rows.filter(({ parent }) => parent === adaId)).toEqual([]);
    expect(rows.filter(({ parent }) => parent === before.id).map(({ id }) => id)).toEqual(
      expect.arrayContaining(before.contents.map(({ id }) => id)),
    );
  });
});

test("an exception during login makes no character, and puts no secret in the log", async () => {
  const server = await serveForTest({ ...(await freshEmbedded()), flags: ["--game", GAME] });
  const unlucky = await Bot.connect(server.url);
  for (const line of ["Ada", "yes", PASSWORD, PASSWORD, "bad"]) await unlucky.send(line);
  await unlucky.closed;
  expect(unlucky.last("bye")?.reason).toBe("error");

  const { token } = await Bot.signUp(server.url, "Ada");
  await server.kill();
  expect(server.cli.stderr).toContain("Born under a bad sign");
  for (const secret of [PASSWORD, "$argon2", token])
    expect(server.cli.stderr).not.toContain(secret);
});
