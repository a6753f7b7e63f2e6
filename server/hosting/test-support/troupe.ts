import type { TestGameOptions } from "hearthwild/testing";
import { defineGame, type GameDefinition } from "../games/game.ts";
import { server, signUp } from "./visits.ts";

const yaml = `
area: inn
start: hall
kinds:
  coin: { is: item, name: a coin }
rooms:
  hall: { name: Hall, exits: { north: yard }, contents: [coin] }
  yard: { name: Yard }
`;

export function troupeGame(definition: Partial<GameDefinition> = {}) {
  return defineGame({ name: "troupe", world: "unused", charactersPerAccount: 3, ...definition });
}

/** Ada has logged in and made Bea. Mod is a moderator, and Pam is a player. */
export async function troupe(
  definition: Partial<GameDefinition> = {},
  options: Partial<TestGameOptions> = {},
) {
  const { game, visit } = await server({ game: troupeGame(definition), yaml, ...options });
  const [mod, pam] = [await game.join("Mod", { role: "moderator" }), await game.join("Pam")];
  const ada = await visit(...signUp("Ada"), "characters new Bea");
  return { game, visit, mod, pam, ada };
}
