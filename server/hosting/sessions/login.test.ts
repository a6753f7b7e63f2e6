import { setImmediate } from "node:timers/promises";
import { Player } from "hearthwild";
import { expect, test, vi } from "vitest";
import { Accounts } from "../../features/characters/account.ts";
import { named, plainGame, storedRows } from "../../test-support/scenes.ts";
import { PASSWORD, server, signUp } from "../test-support/visits.ts";

test("sign-up asks its fields in order, and stores neither password nor token", async () => {
  const { game, visit } = await server();
  const ada = await visit(...signUp("ada"));
  expect(ada.all("ask").map(({ field, secret }) => [field, secret ?? false])).toEqual([
    ["username", false],
    ["create", false],
    ["password", true],
    ["confirm", true],
  ]);
  expect(ada.all("ready")).toMatchObject([{ name: "Ada" }]);
  const stored = JSON.stringify([storedRows(game), await game.store.listRecords(Accounts.name)]);
  expect(stored).toContain("$argon2id$");
  for (const secret of [PASSWORD, ada.token().token.split(".")[1]])
    expect(stored).not.toContain(secret);
  expect(named(game, "Ada")[0].require(Player).state.role).toBe("player");
});

test("each bad answer is explained, and asked again", async () => {
  const { visit } = await server();
  const { text, all } = await visit(
    "x",
    "Ada",
    "maybe",
    "Y",
    "short",
    "p".repeat(257),
    PASSWORD,
    "other one",
    PASSWORD,
    PASSWORD,
  );
  expect(text()).toMatch(
    /3 to 20 letters[\s\S]*Answer yes or no[\s\S]*8 to 256[\s\S]*8 to 256[\s\S]*did not match/,
  );
  expect(all("ready")).toHaveLength(1);
});

test("the game's own questions come last, and shape the character", async () => {
  const createPlayer = async (dialog) => {
    const hair = await dialog.ask({ field: "hair", label: "Hair?", choices: ["red", "raven"] });
    return (player) => {
      player.description = `Has ${hair} hair.`;
    };
  };
  const { visit } = await server({ game: { ...plainGame(), createPlayer } });
  expect((await visit(...signUp("Ada"), "RA", "look me")).text()).toMatch(/Has raven hair\.$/);
});

test("of Bob and bob signing up at once, one gets the name", async () => {
  const { game, visit } = await server();
  const both = await Promise.all([visit(...signUp("Bob")), visit(...signUp("bob"))]);
  expect(both.map(({ all }) => all("ready").length).sort()).toEqual([0, 1]);
  expect(named(game, "Bob")).toHaveLength(1);
});

test("a token outlives a restart, and ends at quit, at a password change, and with age", async () => {
  const { game, visit } = await server({ limits: { resumeTokenDays: 10 / 86_400 } });
  const resumes = async (token: { token: string }) =>
    (await visit(token)).all("ready").length === 1;
  const first = (await visit(...signUp("Ada"))).token();
  await game.restart();
  const resumed = await visit(first, "password", PASSWORD, "a newer one", "a newer one");
  expect(resumed.text()).toContain("Your password has been changed.");
  expect(await resumes(first)).toBe(false);

  await visit(resumed.token(), "quit");
  expect(await resumes(resumed.token())).toBe(false);

  expect((await visit("Ada", PASSWORD)).all("ready")).toEqual([]);
  const third = (await visit("ADA", "a newer one")).token();
  expect(await resumes(third)).toBe(true);
  await game.tick(11);
  expect(await resumes(third)).toBe(false);
});

test("a refused token is answered with bad_token, and then the first question again", async () => {
  const { visit } = await server();
  const { session } = await visit({ token: "\0.nonsense" });
  expect(session.events.slice(-2)).toMatchObject([
    { type: "error", code: "bad_token" },
    { type: "ask", field: "username" },
  ]);
});

test("wrong passwords earn a delay, which the right one does not get past", async () => {
  const { visit } = await server({ limits: { freePasswordAttempts: -6 } });
  await visit(...signUp("Ada"));
  const { all, text } = await visit("Ada", "wrong one", PASSWORD);
  expect([all("ready"), all("error")]).toMatchObject([[], [{ code: "too_many_attempts" }]]);
  expect(text()).toMatch(/Try again in \d+ seconds/);
});

test("an address gets only so many new characters and connections", async () => {
  const { visit } = await server({
    limits: { signupsPerAddressPerHour: 1, connectionsPerAddress: 2 },
  });
  await visit(...signUp("Ada"));
  expect((await visit("Bob", "yes")).all("error")).toMatchObject([{ code: "too_many_signups" }]);
  expect((await visit()).session.events).toMatchObject([
    { code: "too_many_connections" },
    { type: "bye" },
  ]);
});

test("a fault during sign-up closes that session, makes no character, and logs no secret", async () => {
  const createPlayer = async () => () => {
    throw new Error("broken factory");
  };
  const { game, visit } = await server({
    game: { ...plainGame(), createPlayer },
    expectErrors: true,
  });
  expect((await visit(...signUp("Ada"))).all("bye")).toEqual([{ type: "bye", reason: "error" }]);
  expect(game.errors).toEqual([new Error("broken factory")]);
  expect((await visit("Ada")).all("ask").at(-1)?.field).toBe("create");
});

test("a storm of logins has one load at a time under way, so commits need not queue behind it", async () => {
  const { game, visit } = await server();
  const tokens = [];
  for (const name of ["Ada", "Bob", "Cyd", "Dee"]) {
    const player = await visit(...signUp(name));
    tokens.push(player.token());
    player.session.disconnect();
  }
  await game.tick(300);

  const load = game.store.loadUnit.bind(game.store);
  const underWay = new Set();
  const counts = [];
  vi.spyOn(game.store, "loadUnit").mockImplementation(async (id) => {
    counts.push(underWay.add(id).size);
    await setImmediate();
    underWay.delete(id);
    return load(id);
  });
  const back = await Promise.all(tokens.map((token) => visit(token)));
  expect(back.map(({ all }) => all("ready").length)).toEqual([1, 1, 1, 1]);
  expect(counts).toEqual([1, 1, 1, 1]);
});
