import {
  createInstance,
  defineBehavior,
  defineGame,
  defineHandler,
  discardInstance,
  type Module,
  move,
  roomByKey,
  roomIn,
  roomReference,
  type Thing,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame, type TestGameOptions, type TestPlayer } from "hearthwild/testing";
import { withDescendants } from "../../../engine/core/events.ts";

export const TOWN = `
area: town
start: gate
kinds:
  bag: { is: item, behaviors: { container: {} } }
rooms:
  gate:
    name: Town Gate
    exits: { down: { to: crypt/stairs, door: { name: a hatch, closed: true } }, east: inn }
    contents: [bag, { kind: item, name: a ring }, { kind: item, name: a cup }, { kind: item, name: a pebble }]
  inn: { name: The Inn }
`;

export const CRYPT = `
area: crypt
name: The Crypt
reset: { every: 20s }
kinds:
  key: { is: item, name: a bone key }
  rat: { is: npc, behaviors: { combatant: { health: 1 }, loot: { gold: 3 } } }
  lever:
    is: fixture
    events: [{ on: used, call: teleport, with: { to: tomb }, if: { room: stairs } }]
  charm: { is: item, behaviors: { portal: { to: tomb } } }
  dice: { is: item }
rooms:
  stairs:
    name: Crypt Stairs
    exits: { north: hall }
    contents:
      - key
      - lever
      - charm
      - { kind: fixture, name: a bell, events: [{ on: used, call: whisk, with: { to: hall } }] }
      - kind: fixture
        name: a rope
        events:
          - { on: used, call: unlock, with: { room: hall, direction: north } }
          - { on: used, call: spawn, with: { room: tomb, kind: dice } }
  hall:
    name: Crypt Hall
    exits: { north: { to: tomb, door: { name: a slab, locked: true, key: key } } }
    behaviors: { spawner: { kind: rat, delay: 5s } }
    contents:
      - { kind: fixture, name: an urn, behaviors: { container: {} }, contents: [dice] }
      - { kind: npc, name: a warden, contents: [{ kind: item, name: a staff }] }
      - { kind: gold, behaviors: { money: { amount: 10 } } }
  tomb:
    name: The Tomb
    contents: [{ kind: fixture, name: an altar, contents: [{ kind: item, name: a relic }] }]
`;

export const FILES = { "town.yaml": TOWN, "crypt.yaml": CRYPT };

export const Portal = defineBehavior({ name: "portal", state: { to: roomReference } });

const whisk = defineHandler({
  name: "whisk",
  summary: "A game's own teleport",
  args: { to: roomReference },
  run: ({ world, actor, args }) => void move(actor as Thing, roomByKey(world, args.to) as Thing),
});

export const cryptGame = (module: Module = {}) =>
  defineGame({ name: "crypt", uses: [basic, { behaviors: [Portal], handlers: [whisk] }, module] });

export async function atTheGate(module: Module = {}, options: Partial<TestGameOptions> = {}) {
  const game = await startTestGame({ game: cryptGame(module), yaml: FILES, ...options });
  const ada = await game.join("Ada");
  /** @returns the id of a new instance. */
  const enter = (...party: TestPlayer[]) =>
    game.turn((world) => {
      const crypt = createInstance(world, "crypt");
      for (const { thing } of party) move(thing, roomIn(crypt, "stairs"));
      return crypt.id;
    });
  const discard = (id: string) =>
    game.turn((world) =>
      discardInstance(world.things.need(id) as Thing, { to: game.room("town/inn") }),
    );
  const inside = (id: string, key: string) => roomIn(game.world.things.need(id) as Thing, key);
  return { game, ada, enter, discard, inside };
}

/** The names of all that lies in a room, however deep, in order. */
export function allIn(room: Thing): string[] {
  return withDescendants(room.children)
    .filter(({ kind }) => kind !== "exit" && kind !== "door")
    .map(({ name }) => name)
    .sort();
}
