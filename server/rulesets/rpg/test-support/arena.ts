import { create, defineGame, type Module, type Thing } from "hearthwild";
import basic from "hearthwild/basic";
import { health, leftInPool, Money, Purse, Shop } from "hearthwild/rpg";
import { startTestGame, type TestGame } from "hearthwild/testing";

/** With every roll fixed here, each blow lands and none is critical. */
export const SURE_HIT = 0.9;

export const ARENA = `
area: arena
start: gate
kinds:
  sword:
    is: weapon
    attributes: { value: 8 }
    behaviors: { weapon: { damage: 5, verb: slash, accuracy: 1 } }
  vest:
    is: armor
    attributes: { value: 10 }
    behaviors: { armor: { bonus: 2 }, bonus: { stats: { health: 6 } } }
  tonic:
    is: potion
    attributes: { value: 2 }
    behaviors: { consumable: { restores: { health: 7 }, effect: boost, cures: true } }
    events: [{ on: used, call: show, with: { text: It tastes of tar. } }]
  bag: { is: item, attributes: { value: 4 }, behaviors: { container: { capacity: 1 } } }
  tooth: { is: item }
  gold-ring: { is: item }
  copper-coin: { is: item }
  goblin:
    is: npc
    contents: [{ kind: vest, worn: true }]
    behaviors:
      combatant: { health: 4, damage: 2, verb: bite }
      loot: { gold: 7, items: [tooth] }
  ogre: { is: npc, behaviors: { combatant: { health: 500, damage: 3 } } }
  turret:
    is: fixture
    behaviors: { combatant: { health: 5, damage: 1 }, loot: { items: [{ kind: tooth, count: 2 }] } }
  smith:
    is: npc
    behaviors: { shop: { stock: [sword, tonic], buys: [weapon, armor, bag], funds: 6 } }
rooms:
  gate: { exits: { north: pit, east: chapel } }
  chapel: { properties: [peaceful, respawn] }
  pit:
    exits:
      north: { to: vault, door: { name: a grate, locked: true } }
  vault: {}
`;

/** Ada, in the pit of a world that starts out empty. */
export async function arena(rules: Module = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "arena", uses: [basic], ...rules }),
    yaml: ARENA,
  });
  const ada = await game.join("Ada");
  await ada.type("north");
  const make = (kind: string, options: Parameters<typeof create>[2] = {}, where?: Thing) =>
    game.turn(() => create(`arena/${kind}`, where ?? game.room("arena/pit"), options));
  const joinInPit = async (name: string) => {
    const player = await game.join(name);
    await player.type("north");
    return player;
  };
  return { game, ada, make, joinInPit };
}

export function healthOf({ thing }: { thing: Thing }) {
  return leftInPool(thing, health);
}

export function namesIn(place: Thing) {
  return place.children.filter((thing) => !thing.is("exit")).map(({ name }) => name);
}

/** In every purse, heap and till. */
export function allGold({ world }: TestGame) {
  let total = 0;
  for (const thing of world.things.loaded()) {
    const shop = thing.find(Shop)?.state;
    total += thing.find(Purse)?.state.gold ?? 0;
    total += thing.find(Money)?.state.amount ?? 0;
    total += shop ? shop.funds + shop.takings : 0;
  }
  return total;
}
