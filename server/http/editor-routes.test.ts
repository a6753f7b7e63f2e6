import { expect, test } from "vitest";
import type { Ask, CallName } from "../../shared/editor/calls.ts";
import { Bot, PASSWORD } from "../cli/test-support/bot.ts";
import { CALLS } from "../editor/calls.ts";
import { CallQueues, TooManyCalls } from "../hosting/desk/call-queues.ts";
import { exported, succeed } from "../staff/building/test-support/workshop.ts";
import { MONITOR_TOKEN, TOKEN } from "./test-support/serve-app.ts";
import { serveTown } from "./test-support/serve-town.ts";

const [area, key] = ["den", "room:den/entrance"];
const edit = { key, before: { name: "Entrance" }, after: { name: "Porch" } };

/** A sound question about Bea's den for each call that takes an area. */
const ABOUT_THE_DEN: { [Name in CallName]?: Ask<Name> } = {
  builders: { area },
  check: edit,
  download: { area },
  choices: { area, type: "kind", text: "" },
  freeKey: { type: "room", area, name: "Hall" },
  named: { area, type: "kind", references: ["item"] },
  grant: { area, name: "Max", isGranted: true },
  problems: { area },
  goTo: { room: key },
  inherited: { key },
  read: { key },
  save: { edits: [edit] },
  uses: { key },
  watch: { area },
  // After all that need the old key.
  rekey: { key, to: "porch" },
};
/** These tell a builder only of themselves, or what `@find` would. */
const ABOUT_NO_AREA: CallName[] = [
  "areas",
  "attributes",
  "findNames",
  "findText",
  "history",
  "schema",
  "takeBack",
];
const ASKS: typeof ABOUT_THE_DEN = { ...ABOUT_THE_DEN, takeBack: { way: "undo", step: "1:0" } };

/** Bea has an area, the den. */
async function serveDen() {
  const town = await serveTown();
  await succeed(town.bea, "@area new Den");
  await town.givePassword("Bea", "Max", "Pam");
  const trySignIn = (name: string, password = PASSWORD) =>
    town.call("/build/sign-in", undefined, { name, password });
  const signIn = async (name: string): Promise<string> => (await trySignIn(name)).json().token;
  const statusOf = async (name: string, token?: string) =>
    (await town.call(`/build/api/${name}`, token, ASKS[name as CallName] ?? {})).statusCode;
  return { ...town, trySignIn, signIn, statusOf };
}

test("a player and another area's builder are refused on every route, and its own builder on none", async () => {
  const { game, url, ada, call, signIn, trySignIn, statusOf } = await serveDen();
  const names = Object.keys(CALLS);
  expect([...Object.keys(ABOUT_THE_DEN), ...ABOUT_NO_AREA].sort()).toEqual(names.sort());
  await ada.type("@grant Max builder");
  const [player, stranger] = [(await Bot.signUp(url, "Vic")).token, await signIn("Max")];
  const untouched = exported(game);

  expect((await trySignIn("Pam")).json().message).toMatch(/^Only builders/);
  expect((await trySignIn("Bea", "a guess")).statusCode).toBe(401);
  expect((await call("/build/sign-out", player, {})).statusCode).toBe(403);
  for (const name of names) {
    const tokens = [undefined, "a.guess", TOKEN, MONITOR_TOKEN, player];
    const statuses = await Promise.all(tokens.map((token) => statusOf(name, token)));
    expect(statuses, name).toEqual([401, 401, 401, 401, 403]);
  }
  for (const name of Object.keys(ABOUT_THE_DEN))
    expect(await statusOf(name, stranger), name).toBe(403);
  expect(exported(game)).toEqual(untouched);

  const own = await signIn("Bea");
  for (const name of Object.keys(ABOUT_THE_DEN)) expect(await statusOf(name, own), name).toBe(200);
});

test("a revoked role, a ban, a new password and a sign-out each end it at once", async () => {
  const { ada, call, givePassword, signIn, statusOf } = await serveDen();
  const endings = [
    () => ada.type("@revoke Bea"),
    () => ada.type("@ban Bea 1d testing"),
    () => ada.type("@resetpassword Bea").then(() => givePassword("Bea")),
    (token: string) => call("/build/sign-out", token, {}),
  ];
  for (const end of endings) {
    const token = await signIn("Bea");
    expect(await statusOf("watch", token)).toBe(200);
    await end(token);
    expect([401, 403]).toContain(await statusOf("save", token));
    await ada.type("@unban Bea", "@grant Bea builder");
  }
});

test("no other site can save: a login is in no cookie, and no answer may be shared", async () => {
  const { app, trySignIn } = await serveDen();
  const signedIn = await trySignIn("Bea");
  expect(signedIn.headers["set-cookie"]).toBeUndefined();
  const origin = "https://elsewhere.example";
  const preflight = await app.inject({
    method: "OPTIONS",
    url: "/build/api/save",
    headers: {
      origin,
      "access-control-request-method": "POST",
      "access-control-request-headers": "authorization",
    },
  });
  expect(preflight.headers["access-control-allow-origin"]).toBeUndefined();
  const asForm = await app.inject({
    method: "POST",
    url: `/build/api/save?token=${signedIn.json().token}`,
    headers: { origin, "content-type": "text/plain", cookie: `token=${signedIn.json().token}` },
    body: JSON.stringify({ edits: [edit] }),
  });
  expect(asForm.statusCode).toBe(401);
});

test("a builder's calls wait in a line that has an end", async () => {
  const queues = new CallQueues();
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  let started = 0;
  const ask = (account: string, bytes = 0) =>
    queues.run(account, bytes, () => {
      started += 1;
      return held;
    });
  const waiting = [...Array.from({ length: 200 }, () => ask("bea")), ask("max", 9_000_000)];
  for (const account of ["bea", "max"]) await expect(ask(account)).rejects.toThrow(TooManyCalls);
  expect(started).toBe(7);
  release();
  await Promise.all(waiting);
  await Promise.all([ask("bea"), ask("max")]);
});

test("an offline builder saves, and a fault or a slip gets a clear answer", async () => {
  const { game, bea, call, signIn } = await serveDen();
  await bea.type("quit");
  await game.tick(3);
  const token = await signIn("Bea");
  const save = async (after: unknown) => {
    const answer = await call("/build/api/save", token, { edits: [{ ...edit, after }] });
    return { status: answer.statusCode, ...answer.json() };
  };
  const deep = Array.from({ length: 100 }).reduce((inner) => ({ parts: inner }), {});
  expect(await save(deep)).toMatchObject({
    status: 400,
    message: expect.stringMatching(/64 deep/),
  });
  expect(await save("Porch")).toMatchObject({ status: 400 });
  expect(await save({ name: "x".repeat(5_000_000) })).toMatchObject({ status: 413 });
  expect(await save({ is: "cheese" })).toMatchObject({
    status: 409,
    problems: [{ key, path: ["is"] }],
  });
  expect((await call("/build/api/constructor", token, {})).statusCode).toBe(404);
  expect(await save(edit.after)).toMatchObject({ status: 200, isSaved: true });
  expect(exported(game)["den.yaml"]).toContain("name: Porch");
});
