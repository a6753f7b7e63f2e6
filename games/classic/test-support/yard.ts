import { create, type Game } from "hearthwild";
import { OutcomeHandler } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { experienceFor } from "../advancement/levels.ts";
import classic from "../game.ts";

export const YARD = `
area: yard
start: yard
kinds:
  foe: { is: npc, behaviors: { combatant: {} } }
  post: { is: npc, behaviors: { combatant: { health: 9999, damage: 0, armor: 0, accuracy: -99 } } }
  sword: { is: weapon, behaviors: { weapon: { damage: 1d6, accuracy: 1 } } }
  mail: { is: armor, behaviors: { armor: { bonus: 2 }, bonus: { stats: { dexterity: -1 } } } }
  belt: { is: item, behaviors: { wearable: { slot: waist }, bonus: { stats: { strength: 3 } } } }
  ring:
    is: item
    behaviors: { wearable: { slot: finger }, bonus: { stats: { constitution: 2, health: 5 } } }
rooms:
  yard: { exits: { north: lane } }
  lane: {}
`;

export async function yard(seed = 1, rules: Game = classic) {
  const game = await startTestGame({ game: rules, yaml: YARD, seed });
  const hero = async (name: string, heroClass = "warrior", level = 1, race = "human") => {
    const player = await game.join(name, { answers: { class: heroClass, race } });
    if (level > 1)
      await game.turn((world) =>
        world.use(OutcomeHandler).reward(player.thing, experienceFor(level)),
      );
    return player;
  };
  const make = (kind: string, options: Parameters<typeof create>[2] = {}) =>
    game.turn(() => create(`yard/${kind}`, game.room("yard/yard"), options));
  return { game, hero, make };
}
