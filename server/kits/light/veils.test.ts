import { clearFlag, defineGame, hasFlag, type Module, setAttribute, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { light, stealth } from "hearthwild/kits";
import type { ThingView } from "hearthwild/protocol";
import { startTestGame, type TestPlayer } from "hearthwild/testing";
import { expect, test } from "vitest";

// The two kits' `veils` only save work. So a game without them must show every player the same.

const WORLD = `
area: t
start: hall
kinds:
  oil: { is: item, name: a flask of oil }
  pebble: { is: item, name: a pebble }
  torch: { is: item, name: a torch, behaviors: { hearthwild.lamp: { burnsFor: 12s } } }
  lantern: { is: item, name: a lantern, behaviors: { hearthwild.lamp: { burnsFor: 8s, fuel: oil } } }
  box: { is: item, name: a box, behaviors: { container: {}, lockable: {} } }
  ruby: { is: item, name: a ruby, behaviors: { hearthwild.hidden: { difficulty: 14 } } }
rooms:
  hall:
    name: Hall
    exits: { down: { to: cellar, door: { name: a hatch, closed: false } }, east: garden }
    contents: [torch, torch, lantern, oil, oil, { kind: box, contents: [ruby] }]
  cellar: { name: Cellar, traits: [dark], contents: [ruby, lantern] }
  garden:
    name: Garden
    behaviors: { hearthwild.dark: { if: { when: night } } }
    exits: { north: { to: shed, door: { name: a panel, closed: false, traits: [hidden] } } }
    contents: [torch]
  shed: { name: Shed, contents: [ruby] }
`;

const STEPS = 80;
const NAMES = ["Ada", "Bob", "Cyril"];
const THINGS = ["torch", "lantern", "box", "ruby", "oil", "all"];
const WAYS = ["down", "up", "east", "west", "north", "south"];
const LINES = [
  ...["get", "drop"].flatMap((verb) => THINGS.map((thing) => `${verb} ${thing}`)),
  ...["go", "go", "sneak", "sneak"].flatMap((verb) => WAYS.map((way) => `${verb} ${way}`)),
  ...["light", "light", "douse"].flatMap((verb) => [`${verb} torch`, `${verb} lantern`]),
  ...["open", "close"].flatMap((verb) => [`${verb} box`, `${verb} hatch`, `${verb} panel`]),
  ...`hide, hide, hide, unhide, search, search, scan, refuel lantern, say Hello, emote coughs, look, exits,
    put lantern in box, get all from box, give torch to Bob, drop 1 gold, get gold, map, quit`.split(
    /,\s+/,
  ),
];

const night: Module = { circumstances: { night: ({ world }) => hasFlag(world.universe, "night") } };

function withoutVeils(kit: Module): Module {
  const { veils: _, ...perception } = kit.perception;
  return { ...kit, perception };
}

/** What a client shows, from all that it was sent. */
function screenOf(player: TestPlayer): unknown {
  const panes: Record<string, unknown> = {};
  const contents = new Map<string, ThingView>();
  for (const event of player.events) {
    if (event.type === "room") {
      const { contents: views, exits, more, ...room } = event;
      contents.clear();
      for (const view of views) contents.set(view.id, view);
      Object.assign(panes, { room, exits, more: more ?? 0 });
    } else if (event.type === "contents") {
      for (const id of event.removed ?? []) contents.delete(id);
      for (const view of event.added ?? []) contents.set(view.id, view);
      panes.more = event.more ?? panes.more;
    } else if (event.type === "exits") panes.exits = event.exits;
    // A door on the map is as it was last drawn, which may be any time.
    else if (event.type === "map")
      panes.map = event.rooms.map(({ id, exits }) => [id, exits.map(({ direction }) => direction)]);
    else if (event.type === "inventory" || event.type === "verbs") panes[event.type] = event;
  }
  return { ...panes, contents: Object.fromEntries(contents) };
}

/** Plays one seed's deeds, and gives what each player read and was shown after each. */
async function* play(kits: Module[], seed: number): AsyncGenerator<unknown> {
  // Enough that the garden is summed up when players come in, and listed when they go.
  const pebbles = seed % 4 === 0 ? ", { kind: pebble, count: 248 }" : "";
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic, night, ...kits] }),
    yaml: WORLD.replace("contents: [torch]", `contents: [torch${pebbles}]`),
    seed,
  });
  const players: TestPlayer[] = [];
  for (const name of NAMES) players.push(await game.join(name));
  let state = seed;
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  for (let step = 0; step < STEPS; step += 1) {
    const [who, dice, line] = [below(NAMES.length), below(24), LINES[below(LINES.length)]];
    const player = players[who];
    let read = "";
    if (!player.thing.isPlayed) players[who] = await game.join(player.name);
    else if (dice < 3) await game.tick(3);
    else if (dice === 3) {
      const { universe } = game.world;
      await game.turn(() => (hasFlag(universe, "night") ? clearFlag : setFlag)(universe, "night"));
      await game.tick(1);
    } else if (dice === 4) {
      const [stat, value] = [below(2) ? "alertness" : "darkvision", below(3) ? 0 : 8];
      await game.turn(() => setAttribute(player.thing, stat, value));
      await game.tick(1);
    } else if (dice === 5 && below(3) === 0) await player.disconnect();
    else read = await player.type(line);
    const present = players.filter(({ thing }) => thing.isPlayed);
    const texts = players.map((each) => each.read());
    yield { step, who, dice, line, read, texts, screens: present.map(screenOf) };
    for (const each of step % 20 === 0 ? present : []) {
      const before = screenOf(each);
      await each.type("look");
      expect(before).toEqual(screenOf(each));
    }
  }
}

test.each([4, 19])("with seed %i, veils change nothing that a player gets", async (seed) => {
  const slow = play([light, stealth].map(withoutVeils), seed);
  for await (const fast of play([light, stealth], seed))
    expect(fast).toEqual((await slow.next()).value);
});
