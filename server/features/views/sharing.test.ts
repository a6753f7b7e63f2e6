import { clearFlag, create, hasFlag, type Module, type Perception, setFlag } from "hearthwild";
import type { ThingView } from "hearthwild/protocol";
import type { TestPlayer } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { LONGEST_LIST } from "../../engine/words/english.ts";
import { scene } from "../../test-support/scenes.ts";
import { isSharing } from "./sharing.ts";

const WORLD = "{ area: t, start: hall, rooms: { hall: { exits: { north: porch } }, porch: {} } }";

function hiding(more: Perception = {}): Module {
  const veils = (thing) => hasFlag(thing, "hidden");
  return {
    perception: {
      canSee: (viewer, thing) => !veils(thing) || hasFlag(viewer, "keen"),
      veils,
      ...more,
    },
  };
}

/** The room's contents as a client has them, from all the events that it was sent. */
function paneOf({ events }: TestPlayer): string[] {
  let shown = new Map<string, ThingView>();
  for (const event of events) {
    if (event.type === "room") shown = new Map(event.contents.map((view) => [view.id, view]));
    if (event.type !== "contents") continue;
    for (const id of event.removed ?? []) shown.delete(id);
    for (const view of event.added ?? []) shown.set(view.id, view);
  }
  return [...shown.values()].map(({ name, count = 1 }) => `${name} ${count}`).sort();
}

test("where nothing is veiled, one frame serves all and nobody is asked about", async () => {
  const canSee = vi.fn(() => true);
  const { game, ada } = await scene(WORLD, hiding({ canSee }));
  const [bob, cy] = [await game.join("Bob"), await game.join("Cyril")];
  canSee.mockClear();
  await ada.type("say Hello", "north");
  expect(canSee.mock.calls.filter(([viewer]) => viewer === cy.thing)).toEqual([]);
  expect(paneOf(cy)).toEqual(["Bob 1"]);
  expect(bob.read()).toContain("Ada leaves north.");
});

test("descriptions alone never part a room's viewers", async () => {
  const { game, ada } = await scene(WORLD, { perception: { descriptionFor: () => "Damp." } });
  expect(await ada.type("look")).toContain("Damp.");
  expect(isSharing(game.room("t/hall"))).toBe(true);
});

test.each([0, LONGEST_LIST - 5, LONGEST_LIST + 5])(
  "panes stay right as veils come and go, among %i coins",
  async (coins) => {
    const { game, ada } = await scene(WORLD, hiding());
    const players = [ada, await game.join("Bob"), await game.join("Cyril")];
    const [hall, { random }] = [game.room("t/hall"), game.world];
    const coin = () => create("item", hall, { name: "a coin" });
    await game.turn(() => {
      setFlag(ada.thing, "keen");
      Array.from({ length: coins }, coin);
    });
    const loose = () => hall.children.filter(({ name }) => name === "a coin");
    const deeds = [
      coin,
      () => loose()[0]?.destroy(),
      () =>
        setFlag(
          random.pick([...loose().slice(-1), ...players.map(({ thing }) => thing)]),
          "hidden",
        ),
      () => {
        for (const thing of [...loose(), ...players.map(({ thing }) => thing)])
          clearFlag(thing, "hidden");
      },
    ];
    const states = new Set<boolean>();
    for (let step = 0; step < 40; step += 1) {
      await game.turn(() => [random.pick(deeds)(), random.pick(deeds)()]);
      const walker = players[step % 3];
      if (step % 4 === 0) await walker.type(walker.thing.parent === hall ? "north" : "south");
      states.add(isSharing(hall));
      const before = players.map(paneOf);
      if (step % 3 !== 0) continue;
      for (const player of players) await player.type("look");
      expect(before).toEqual(players.map(paneOf));
    }
    expect(states.size).toBe(2);
  },
);

test("one who walks in veiled is never sent to those who cannot see them", async () => {
  const { game, ada } = await scene(WORLD, hiding());
  const bob = await game.join("Bob");
  await bob.type("north");
  await game.turn(() => setFlag(bob.thing, "hidden"));
  const before = ada.events.length;
  await bob.type("south");
  expect(JSON.stringify(ada.events.slice(before))).not.toContain("Bob");
});

test("with `sightOnly`, the unseen are still in who, and named by tell", async () => {
  const { game, ada } = await scene(WORLD, hiding({ sightOnly: true }));
  const bob = await game.join("Bob");
  await game.turn(() => setFlag(bob.thing, "hidden"));
  expect(await ada.type("who")).toContain("Ada and Bob");
  expect(await ada.type("tell bob Hello")).toContain("You tell Bob");
  await bob.type("tell ada Boo", "say Boo");
  expect(ada.read()).toMatch(/Bob tells you.*\nSomeone says/);
});

test("beside one who is veiled, a move asks each of a crowd about them alone", async () => {
  const canSee = vi.fn((_viewer, thing) => !hasFlag(thing, "hidden"));
  const { game, ada } = await scene(WORLD, hiding({ canSee }));
  const [bob, cy] = [await game.join("Bob"), await game.join("Cyril"), await game.join("Dot")];
  await game.turn(() => [setFlag(bob.thing, "hidden"), create("item", cy.thing)]);
  canSee.mockClear();
  await ada.type("north");
  const asked = canSee.mock.calls.filter(([viewer]) => viewer === cy.thing);
  expect(asked.map(([, thing]) => thing.name)).toEqual(["Bob"]);
  expect(paneOf(cy)).toEqual(["Dot 1"]);
});

test("what is veiled in a pack follows its holder's sight, in a room with no veil", async () => {
  const { game, ada } = await scene(WORLD, hiding());
  await game.turn(() => setFlag(create("item", ada.thing, { name: "a charm" }), "hidden"));
  await game.turn(() => setFlag(ada.thing, "keen"));
  expect(ada.last("inventory").items).toMatchObject([{ name: "a charm" }]);
});
