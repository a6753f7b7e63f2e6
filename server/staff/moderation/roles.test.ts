import { expect, test } from "vitest";
import { roleOf } from "../../features/characters/roles.ts";
import { ADMIN_TOKEN, startTown } from "./test-support/town.ts";

const LAST_ADMIN =
  "That would remove the last admin who can log in. Make someone else an admin first.";

test("a change of role is told at once, with the new verbs", async () => {
  const { mod, pam } = await startTown();
  expect(await mod.type("@grant PAM Builder")).toBe("Pam is now a builder.");
  expect(pam.read()).toBe("You are now a builder.");
  expect(pam.last("verbs")?.verbs).toContain("@goto");
  await mod.type("@revoke pam");
  expect(pam.last("verbs")?.verbs).not.toContain("@goto");
  expect(await pam.type("@goto lane")).toContain("You need the builder role");
});

test.each([
  "@kick Ada",
  "@mute Ada",
  "@unmute Ada",
  "@ban Ada 1d no",
  "@unban Ada",
  "@grant Ada player",
  "@revoke Ada",
  "@resetpassword Ada",
])("%s is refused to a lower role, and leaves no trace", async (line) => {
  const { ada, mod } = await startTown();
  expect(await mod.type(line)).toBe("Ada has a higher role than you.");
  expect([ada.read(), roleOf(ada.thing)]).toEqual(["", "admin"]);
  expect(await mod.type("@audit")).toBe("The audit log has no such entries.");
});

test("nobody grants above their own role", async () => {
  const { mod } = await startTown();
  for (const name of ["Pam", "Mod"])
    expect(await mod.type(`@grant ${name} admin`)).toBe("You cannot grant a role above your own.");
  expect(await mod.type("@grant Pam moderator")).toBe("Pam is now a moderator.");
});

test("a moderator cannot take over a peer, directly or by demoting them first", async () => {
  const { ada, mod } = await startTown();
  for (const line of ["@resetpassword Max", "@revoke Max", "@grant Max builder"])
    expect(await mod.type(line)).toBe(
      "Max has the same role as you, so only an admin can do that.",
    );
  expect(await ada.type("@revoke Max")).toBe("Max is now a player.");
});

test("commands and names must be whole, and a slip changes nothing", async () => {
  const { ada } = await startTown();
  expect(await ada.type("@kic Pam")).toContain('Did you mean "@kick"?');
  expect(await ada.type("@kick Pa")).toBe("No character has that name. Type the whole of it.");
  expect(await ada.type("@grant")).toBe("Type: @grant NAME ROLE");
  expect(await ada.type("@grant Pam king")).toBe(
    "Name a role: player, builder, moderator or admin.",
  );
  expect(await ada.type("@revoke Mod builder")).toBe("Mod is a moderator, so nothing was changed.");
  expect(await ada.type("@grant Bea builder")).toBe("Bea is already a builder.");
  expect(await ada.type("@audit")).toBe("The audit log has no such entries.");
});

test("the last admin cannot be removed by any road", async () => {
  const { ada } = await startTown();
  expect(await ada.type("@revoke Ada")).toBe(LAST_ADMIN);
  expect(await ada.type("@grant Ada moderator")).toBe(LAST_ADMIN);
  expect(await ada.type("@ban Ada 1d tired")).toBe("You cannot do that to yourself.");
  await ada.type("@grant Pam admin", "@ban Pam 1d not yet");
  expect(await ada.type("@revoke Ada")).toBe(LAST_ADMIN);
  await ada.type("@unban Pam", "@revoke Pam");
  expect(await ada.type("@revoke Ada")).toBe(LAST_ADMIN);
  expect(roleOf(ada.thing)).toBe("admin");
});

test("two admins who remove each other at the same moment leave one", async () => {
  const { game, ada, pam } = await startTown();
  await ada.type("@grant Pam admin");
  await game.restart();
  await Promise.all([ada.type("@revoke Pam"), pam.type("@revoke Ada")]);
  expect([ada, pam].map(({ thing }) => roleOf(thing)).sort()).toEqual(["admin", "player"]);
});

test("an offline admin counts, one made by @claim too", async () => {
  const { game, ada, mod, pam } = await startTown();
  expect(await pam.type("@claim guess")).toBe("That is not the admin token.");
  expect(await pam.type(`@claim ${ADMIN_TOKEN}`)).toBe("You are now an admin.");
  await pam.type("quit");
  await game.restart();
  expect(await ada.type("@revoke Ada")).toBe("You are now a player.");
  expect(await mod.type("@staff")).toBe("Admins: Pam.\nModerators: Max and Mod.\nBuilders: Bea.");
});

test("@claim stops answering an address that keeps guessing", async () => {
  const { pam } = await startTown();
  expect(await pam.type(...Array(10).fill("@claim guess"))).not.toContain("Try again");
  expect(await pam.type(`@claim ${ADMIN_TOKEN}`)).toContain("10 wrong tokens a minute");
  expect(roleOf(pam.thing)).toBe("player");
});

test("an offline character can be given a role, and keeps it after leaving memory", async () => {
  const { game, ada, pam } = await startTown();
  await pam.type("quit");
  await game.restart();
  await ada.type("@grant Pam builder");
  await game.tick(15);
  expect(() => pam.thing).toThrow("not in memory");
  expect(await ada.type("@account pam")).toContain("Pam is a builder, offline.");
});
