import { expect, test, vi } from "vitest";
import { startTown } from "../../staff/moderation/test-support/town.ts";
import type { TestGame } from "../../testing/index.ts";
import { TestPlayer } from "../../testing/test-player.ts";

const PASSWORD = "seven lanterns lit";

/** A connection that goes through the real login. */
async function arrive(game: TestGame, ...answers: string[]) {
  const visitor = new TestPlayer("Vic", game);
  void game.running.sessions.accept(visitor.session);
  await visitor.session.idle();
  return { visitor, saw: await answer(game, visitor, answers) };
}

/** A session that is turned away reads no more, so this waits for the line's `done` instead. */
async function answer(game: TestGame, visitor: TestPlayer, lines: string[]) {
  visitor.read();
  for (const text of lines) {
    const id = visitor.events.length;
    visitor.session.push({ type: "command", text, id });
    await expect.poll(() => visitor.last("done")?.id, { interval: 5 }).toBe(id);
    await game.settle();
  }
  return visitor.read();
}

async function signUp(game: TestGame) {
  return (await arrive(game, "Vic", "yes", PASSWORD, PASSWORD)).visitor;
}

async function resumes(game: TestGame, token = "") {
  const { visitor } = await arrive(game);
  visitor.session.push({ type: "resume", token });
  await visitor.session.idle();
  await game.settle();
  return visitor.last("ready") !== undefined;
}

test("a ban ends the session and the tokens, is told at login, and runs out", async () => {
  const { game, mod } = await startTown();
  const vic = await signUp(game);
  const token = vic.last("ready")?.token;
  expect(await resumes(game, token)).toBe(true);
  const { visitor: playing } = await arrive(game, "Vic", PASSWORD);
  const notice = "You are banned for 30 seconds, until 2030-01-01 00:00 UTC. Reason: spam";
  await mod.type("@ban vic 30s spam");
  expect([playing.read(), playing.events.at(-1)]).toEqual([
    notice,
    { type: "bye", reason: "banned" },
  ]);
  expect(await mod.type("who")).not.toContain("Vic");

  await game.restart();
  expect(await resumes(game, token)).toBe(false);
  expect((await arrive(game, "Vic", "a wrong guess")).saw).not.toContain("spam");
  const { visitor, saw } = await arrive(game, "Vic", PASSWORD);
  expect(saw).toContain(notice);
  expect([visitor.last("ready"), visitor.events.at(-1)]).toEqual([
    undefined,
    { type: "bye", reason: "banned" },
  ]);

  await game.tick(30);
  expect(await resumes(game, token)).toBe(false);
  expect((await arrive(game, "Vic", PASSWORD)).saw).toContain("Square");
});

test("a ban that comes during a login stops it, and @unban lifts it", async () => {
  const { game, mod } = await startTown();
  await (await signUp(game)).type("quit");
  const { visitor } = await arrive(game, "Vic");
  await mod.type("@ban Vic forever spam");
  expect(await answer(game, visitor, [PASSWORD])).toBe(
    "You are banned until further notice. Reason: spam",
  );
  await mod.type("@unban Vic");
  expect((await arrive(game, "Vic", PASSWORD)).saw).toContain("Square");
});

test("a reset password is shown to one person, ends all logins, and works once", async () => {
  const { game, ada, mod } = await startTown();
  const vic = await signUp(game);
  const [oneTime = "none"] = /\w{20}$/.exec(await mod.type("@resetpassword Vic")) ?? [];
  expect(JSON.stringify([ada.events, vic.events])).not.toContain(oneTime);
  expect(vic.session.connected).toBe(false);
  expect(await resumes(game, vic.last("ready")?.token)).toBe(false);
  expect((await arrive(game, "Vic", PASSWORD)).saw).toContain("Wrong password.");

  const { visitor, saw } = await arrive(game, "Vic", oneTime, oneTime, oneTime);
  expect(saw.match(/works only once/g)).toHaveLength(2);
  expect(await answer(game, visitor, ["a password of my own", "a password of my own"])).toContain(
    "Square",
  );
  expect((await arrive(game, "Vic", oneTime)).saw).toContain("Wrong password.");
  expect((await arrive(game, "Vic", "a password of my own")).saw).toContain("Square");
});

test.each([
  ["@grant Pam admin", "Pam has a higher role than you."],
  ["@grant Mod builder", "You are no longer a moderator."],
])("a reset is refused if `%s` comes while it is being hashed", async (line, refusal) => {
  const { game, ada, mod, pam } = await startTown();
  vi.spyOn(game.running.open.passwords, "hash").mockImplementation(() => ada.type(line));
  expect(await mod.type("@resetpassword Pam")).toContain(refusal);
  expect(pam.session.connected).toBe(true);
});
