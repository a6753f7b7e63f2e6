import { create, defineGame, type Module, type Thing, type ThingOptions } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame, type TestGame, type TestPlayer } from "hearthwild/testing";
import { crafting } from "../index.ts";

export const WORKSHOP = `
area: w
start: shed
materials:
  ash: { traits: [flammable] }
  flint: { properties: [sharp] }
kinds:
  stuff: { is: item, abstract: true, properties: [raw-material] }
  stick: { is: stuff, material: ash, attributes: { value: 1, weight: 1 } }
  flint: { is: stuff, material: flint, attributes: { value: 2, weight: 0.2 } }
  nail: { is: stuff, material: iron, attributes: { value: 3, weight: 0.1 } }
  rag: { is: stuff, material: cloth, attributes: { value: 2 } }
  key: { is: item, material: iron }
  letter: { is: item, material: paper }
  bag: { is: stuff, material: cloth, behaviors: { container: {}, lockable: {} } }
  cap: { is: stuff, material: cloth, behaviors: { wearable: { slot: head } } }
  knife: { is: item, parts: { haft: {}, blade: { material: steel, properties: [sharp] } } }
  brand: { is: item }
  bonfire: { is: fixture }
  foe: { is: npc, parts: { fang: { properties: [sharp] } }, behaviors: { combatant: { health: 900, damage: 1 } } }
  spear:
    is: weapon
    attributes: { value: 5 }
    parts: { shaft: {}, head: {} }
    after:
      - { when: { parts: { head: { property: ferrous } } }, set: { behaviors: { weapon: { damage: 1d8 } } } }
recipes:
  spear:
    makes: spear
    name: a {head} spear
    ingredients: { shaft: { kind: stick, part: shaft }, head: { material: [flint, iron], part: head } }
    tools: [{ property: sharp }]
    sums: [weight, value]
  brand:
    makes: brand
    count: 3
    madeOf: stem
    ingredients: { fuel: { property: flammable }, stem: { material: ash } }
  bonfire:
    makes: bonfire
    ingredients: { wood: { kind: stick, count: 3 } }
    if: { actor: { flag: scout }, room: marsh }
foraging:
  reeds:
    terrain: marsh
    picks: 2
    regrows: 30s
    finds: [{ kind: stick }, { kind: flint, tools: [{ kind: knife }] }]
rooms:
  shed: { exits: { east: marsh } }
  marsh: { properties: [damp], attributes: { terrain: marsh } }
`;

export interface Workshop {
  readonly game: TestGame;
  readonly ada: TestPlayer;
  /** Makes Things of the area's kinds in Ada's hands, or in another holder. */
  readonly give: (kinds: string, options?: ThingOptions, holder?: Thing) => Promise<Thing[]>;
  /** The names of what Ada has in her hands. */
  readonly held: () => string[];
}

export async function workshop({
  module = {} as Module,
  yaml = { "w.yaml": WORKSHOP } as Record<string, string>,
  limits = {},
} = {}): Promise<Workshop> {
  const game = await startTestGame({
    game: defineGame({ name: "w", uses: [basic, crafting, module] }),
    yaml,
    limits,
  });
  const ada = await game.join("Ada");
  return {
    game,
    ada,
    give: (kinds, options, holder = ada.thing) =>
      game.turn(() => kinds.split(" ").map((kind) => create(`w/${kind}`, holder, options))),
    held: () => ada.thing.children.map(({ name }) => name),
  };
}
