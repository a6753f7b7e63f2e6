import type { Module } from "../../../engine/modules/module.ts";
import { defineGame } from "../../../hosting/games/game.ts";
import { startTestGame, type TestGameOptions } from "../../../testing/index.ts";

export const ADMIN_TOKEN = "open-the-gate";

const yaml = `
area: town
start: square
kinds:
  coin: { is: item, name: a coin }
rooms:
  square: { name: Square, exits: { north: lane }, contents: [coin] }
  lane: { name: Lane }
`;

/** Ada is an admin, Mod and Max are moderators, Bea is a builder, and Pam and Pip are players. */
export async function startTown(module: Module = {}, options: Partial<TestGameOptions> = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "town", world: "unused", ...module }),
    yaml,
    adminToken: ADMIN_TOKEN,
    limits: { idleUnloadSeconds: 1 },
    ...options,
  });
  const cast = {
    ada: await game.join("Ada", { role: "admin" }),
    mod: await game.join("Mod", { role: "moderator" }),
    max: await game.join("Max", { role: "moderator" }),
    bea: await game.join("Bea", { role: "builder" }),
    pam: await game.join("Pam"),
    pip: await game.join("Pip"),
  };
  for (const player of Object.values(cast)) player.read();
  return { game, ...cast };
}
