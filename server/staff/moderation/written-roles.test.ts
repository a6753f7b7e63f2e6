import { expect, test } from "vitest";
import { defineCommand } from "../../engine/commands/command.ts";
import type { Role } from "../../engine/commands/roles.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { PublicPlayer } from "../../features/characters/player.ts";
import { startTown } from "./test-support/town.ts";

const become = defineCommand({
  name: "become",
  help: "Writes a role, and fails if more is typed.",
  run({ actor, args }) {
    const [role, more] = args.split(" ");
    actor.require(PublicPlayer).update({ role: role as Role });
    if (more) refuse("No.");
  },
});

const entriesIn = (log: string) => log.replace(/^#\d+ .* UTC /gm, "").split("\n");

test("a role that game code writes is audited once, told, and in effect", async () => {
  const { game, ada, pam } = await startTown({ commands: [become] });
  expect(await pam.type("become admin badly")).toBe("No.");
  expect(await pam.type("become builder", "become builder")).toBe("You are now a builder.");
  expect(pam.last("verbs").verbs).toContain("@goto");
  await game.restart();
  expect(await ada.type("@staff")).toContain("Bea and Pam");
  await ada.type("@grant Pam moderator");
  await pam.type("autoaccept on", "become player");
  expect(pam.last("verbs").verbs).not.toContain("@goto");
  expect(entriesIn(await ada.type("@audit Pam"))).toEqual([
    "the game: grant Pam, from player to builder",
    "Ada: grant Pam, from builder to moderator",
    "the game: revoke Pam, from moderator to player",
  ]);
});

test("so is one that is written at sign-up, or on an offline character", async () => {
  const { game, ada, pip } = await startTown();
  await pip.type("quit");
  await game.turn(() => pip.thing.require(PublicPlayer).update({ role: "builder" }));
  const createPlayer = async () => (player) =>
    player.require(PublicPlayer).update({ role: "admin" });
  await game.restart({ game: { ...game.running.open.game, createPlayer } });
  await game.join("Zed");
  expect(entriesIn(await ada.type("@audit"))).toEqual([
    "the game: grant Pip, from player to builder",
    "the game: grant Zed, from player to admin",
  ]);
});
