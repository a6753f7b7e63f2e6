import { expect, test } from "vitest";
import { defineCommand } from "../../engine/commands/command.ts";
import { say } from "../../features/speech/speech.ts";
import { readTerms } from "./terms.ts";
import { startTown } from "./test-support/town.ts";

const sing = defineCommand({ name: "sing", help: "Sings.", run: ({ actor }) => say(actor, "La!") });

test("a mute covers every way of speaking, across a restart, until it is lifted", async () => {
  const { game, ada, mod, pam } = await startTown({ commands: [sing] });
  await pam.type("tell mod hello");
  await mod.type("alias yell say $*");
  await ada.type("@mute Mod shouting");
  await game.restart();
  const notice = "You are muted until further notice. Reason: shouting";
  expect(mod.read()).toContain(notice);
  pam.read();
  for (const verb of [
    "say",
    "'",
    "emote",
    ":",
    "me",
    "tell pam",
    "whisper pam",
    "reply",
    "chat",
    "staff",
    "yell",
    "sing",
    "@announce",
  ])
    expect(await mod.type(`${verb} boo`), verb).toBe(notice);
  expect(await mod.type("@unmute Mod")).toBe("You cannot do that to yourself.");
  expect(pam.read()).toBe("");
  expect(await pam.type("chat")).toBe("Nothing has been said on chat lately.");

  await ada.type("@unmute Mod");
  expect(mod.read()).toBe("You are no longer muted.");
  expect(await mod.type("yell boo")).toBe('You say, "boo"');
});

test("a mute with a duration runs out by the clock", async () => {
  const { game, mod, pam } = await startTown();
  expect(await mod.type("@mute Pam 1m")).toBe(
    "Pam is muted for 1 minute, until 2030-01-01 00:01 UTC.",
  );
  await game.tick(59);
  expect(await pam.type("say hi")).toContain("You are muted for 1 second");
  await game.tick();
  expect(await pam.type("say hi")).toBe('You say, "hi"');
  expect(await mod.type("@unmute Pam")).toBe("Pam is not muted.");
});

test("a kick closes the connection and removes the body, even a link-dead one", async () => {
  const { mod, pam, pip } = await startTown();
  await mod.type("@kick Pam cool off");
  expect(pam.read()).toBe("You have been kicked out by Mod. Reason: cool off");
  expect([pam.events.at(-1), pam.session.connected]).toEqual([
    { type: "bye", reason: "kicked" },
    false,
  ]);
  await pip.disconnect();
  await mod.type("@kick Pip");
  expect(await mod.type("who")).toMatch(/^4 players/);
  expect(await mod.type("@kick Pam")).toBe("Pam is not playing.");
});

test.each(["@ban Pam", "@ban Pam 1d", "@ban Pam spamming"])(
  "%s lacks a duration or a reason",
  async (line) => {
    const { mod, pam } = await startTown();
    expect(await mod.type(line)).toContain("A ban needs a duration and then a reason");
    expect(pam.session.connected).toBe(true);
  },
);

test.each([
  ["90m rude", 90 * 60_000, "rude"],
  ["for 2 Weeks, very rude", 14 * 86_400_000, "very rude"],
  ["1.5h", 90 * 60_000, ""],
  ["Forever rude", Number.POSITIVE_INFINITY, "rude"],
  ["for being rude", undefined, "for being rude"],
  ["1h30m rude", 90 * 60_000, "rude"],
  ["1 hour and 30 minutes", 90 * 60_000, ""],
  ["very rude, for 1h 30m.", 90 * 60_000, "very rude"],
  ["rude forever", Number.POSITIVE_INFINITY, "rude"],
  ["1d spammed for 2 hours", 86_400_000, "spammed for 2 hours"],
  ["7d 3 warnings ignored", 7 * 86_400_000, "3 warnings ignored"],
  ["broke rule 3 all day", undefined, "broke rule 3 all day"],
])("the terms %j are understood", (typed, duration, reason) => {
  const { parts: _asGiven, ...terms } = readTerms(typed);
  expect(terms).toEqual({ duration, reason });
});

test.each([
  "10",
  "10 rude",
  "0m rude",
  "-1d rude",
  "1h 30 rude",
  "1h 2h",
  "1d 2 months",
  "1h rude 30m",
  "1,5h rude",
  "rude 10m again",
  "rude 2 months",
  "ten minutes",
  "rude for an hour",
  "1mo rude",
  "1e99d rude",
  "999y rude",
])("the duration in %j is refused, not guessed at", (typed) =>
  expect(() => readTerms(typed)).toThrow("Write a duration"),
);

test.each([
  ["@mute Pam 90m noise", "90 minutes, until 2030-01-01 01:30 UTC. Reason: noise"],
  ["@mute Pam spam 10m", "10 minutes, until 2030-01-01 00:10 UTC. Reason: spam"],
  ["@mute Pam 1h 30m", "1 hour and 30 minutes, until 2030-01-01 01:30 UTC."],
  ["@mute Pam 1.5h", "1.5 hours, until 2030-01-01 01:30 UTC."],
  ["@ban Pam cheating 2w", "2 weeks, until 2030-01-15 00:00 UTC. Reason: cheating"],
  ["@ban Pam 36h cheating", "36 hours, until 2030-01-02 12:00 UTC. Reason: cheating"],
])("%s is told as it was given", async (line, told) => {
  const { mod, pam } = await startTown();
  expect(await mod.type(line)).toContain(`for ${told}`);
  expect(pam.read()).toContain(`for ${told}`);
});

test("the time that is left is not rounded to the hour", async () => {
  const { mod, pam } = await startTown();
  await mod.type("@mute Pam 90m");
  expect(await pam.type("say hi")).toContain("muted for 1 hour and 30 minutes");
});

test("a command that has no duration does not pass one over", async () => {
  const { mod, pam } = await startTown();
  await mod.type("@mute Pam");
  expect(await mod.type("@unmute Pam 10m")).toContain("takes effect at once");
  for (const line of ["@kick Pam 10m spam", "@kick Pam spam 10m"])
    expect(await mod.type(line)).toContain("A kick has no duration");
  expect(pam.session.connected).toBe(true);
  expect(await pam.type("say hi")).toContain("You are muted");
});
