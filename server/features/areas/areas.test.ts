import {
  areaByKey,
  areaKeys,
  create,
  defineBehavior,
  definitionsIn,
  destinationOf,
  exitsOf,
  move,
  roomByKey,
  z,
} from "hearthwild";
import { describe, expect, test, vi } from "vitest";
import { named, namesIn, storedRows } from "../../test-support/scenes.ts";
import { IDLE_TICKS, inMemoryNow, madeSoFar, onTheRoad, road } from "./test-support/road.ts";

const CROWN = "contents: [{ kind: item, name: a crown }]";
const east = (steps) => Array(steps).fill("east");

async function start(stretches, module = {}) {
  const { game, ada } = await onTheRoad(road(stretches), module);
  const goTo = (room) => game.turn(() => move(ada.thing, game.room(room)));
  const leaveAll = async () => {
    await goTo("a/r0");
    await game.tick(IDLE_TICKS);
    expect(inMemoryNow(game)).toEqual(["a"]);
  };
  const crowns = () => storedRows(game).filter(({ own }) => own.options?.name === "a crown");
  return { game, ada, goTo, leaveAll, crowns };
}

describe("an area", () => {
  test("is made when a player comes near, and not before", async () => {
    const { game, ada } = await start({ a: {}, b: {}, c: {} });
    await ada.type(...east(5));
    expect(madeSoFar(game)).toEqual(["a"]);
    await ada.type("east");
    expect(madeSoFar(game)).toEqual(["a", "b"]);
    const reads = [vi.spyOn(game.store, "loadUnit"), vi.spyOn(game.store, "readRecord")];
    expect(await ada.type(...east(4))).toContain("b 0");
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });

  test("leaves memory when idle, and returns as play left it", async () => {
    const { game, ada, goTo, leaveAll, crowns } = await start({
      a: {},
      b: { rooms: { 5: CROWN } },
    });
    await goTo("b/r5");
    await ada.type("get crown", "east", "drop crown");
    await leaveAll();
    await game.restart();
    expect(inMemoryNow(game)).toEqual(["a"]);
    await goTo("b/r5");
    expect(await ada.type("look")).not.toContain("crown");
    expect(await ada.type("east")).toContain("crown");
    expect(crowns()).toHaveLength(1);
  });

  test("is loaded by a start if a player is in it", async () => {
    const { game, ada, goTo } = await start({ a: {}, b: {}, c: {} });
    await goTo("b/r5");
    await goTo("c/r5");
    await game.tick(IDLE_TICKS);
    await ada.disconnect();
    await game.restart();
    expect(inMemoryNow(game)).toEqual(["c"]);
    expect(game.character("Ada").parent?.name).toBe("c 5");
  });

  test("is finished at its next load if a crash cut its making short", async () => {
    const pebbles = "contents: [{ kind: item, name: a pebble, count: 300 }]";
    const { game, goTo } = await start({ a: {}, b: { rooms: { 5: pebbles } } });
    const commit = game.store.commit.bind(game.store);
    const stored = () =>
      storedRows(game).filter(({ own }) => own.options?.name === "a pebble").length;
    const crashed = new Promise((resolve) => {
      vi.spyOn(game.store, "commit").mockImplementation((changes) =>
        stored() > 0 ? new Promise(() => resolve(undefined)) : commit(changes),
      );
    });
    void goTo("b/r5");
    await crashed;
    expect(stored()).toBeLessThan(300);
    vi.restoreAllMocks();
    await game.restart();
    await game.turn(() => game.room("b/r5"));
    expect(stored()).toBe(300);
  });

  test("lets others play while it is being made, and nobody sees it half made", async () => {
    const pebbles = "contents: [{ kind: item, name: a pebble, count: 900 }]";
    const { game } = await start({ a: {}, b: { rooms: { 5: pebbles } } });
    const { runner } = game.running.open;
    const count = () => named(game, "a pebble").length;
    const seen = new Set();
    let isIn = false;
    const entering = runner
      .turn(() => game.room("b/r5").children.length)
      .finally(() => {
        isIn = true;
      });
    const later = [];
    while (!isIn) {
      seen.add(await runner.savedTurn(count));
      later.push(runner.turn(() => game.room("b/r5").children.length));
    }
    expect([...seen].filter((pebbles) => pebbles > 0 && pebbles < 900).length).toBeGreaterThan(1);
    expect(new Set([await entering, ...(await Promise.all(later))])).toEqual(new Set([902]));
  });
});

describe.each([
  ["the near side", { a: { east: "{ to: b/r0, door: { closed: true } }" }, b: {} }, "b"],
  ["the far side", { z: { east: "{ to: b/r0, door: { closed: true } }" }, b: {} }, "b"],
])("a door on a border that %s owns", (_side, stretches) => {
  test("is one door, whichever area comes into memory first", async () => {
    const { game, ada } = await onTheRoad(road({ home: {}, ...stretches }));
    const [near] = Object.keys(stretches);
    const visit = async (room) => {
      await game.turn(() => move(ada.thing, game.room("home/r0")));
      await game.tick(IDLE_TICKS);
      expect(inMemoryNow(game)).toEqual(["home"]);
      await game.turn(() => move(ada.thing, game.room(room)));
    };
    await visit("b/r0");
    expect(await ada.type("west")).toContain("closed");
    await ada.type("open door");
    await visit(`${near}/r9`);
    expect(await ada.type("exits")).toMatch(/door, open\): b 0/);
    await ada.type("close door");
    await visit("b/r0");
    expect(await ada.type("west")).toContain("closed");
    expect(storedRows(game).filter(({ kind }) => kind === "door")).toHaveLength(1);
  });
});

describe("resets", () => {
  const resetting = { top: "reset: { every: 100s }", rooms: { 5: CROWN } };

  test("wake an area that play has changed, then let it rest, and keep their beat", async () => {
    const { game, ada, goTo, leaveAll, crowns } = await start({ a: {}, b: resetting });
    await goTo("b/r5");
    await ada.type("get crown");
    await leaveAll();
    await game.tick(100 - IDLE_TICKS);
    expect(crowns()).toHaveLength(2);
    await game.tick(200);
    const loads = vi.spyOn(game.store, "loadUnit");
    await game.tick(450);
    expect(loads).not.toHaveBeenCalled();
    await goTo("b/r5");
    await ada.type("get crown");
    await game.tick(49);
    expect(crowns()).toHaveLength(2);
    await game.tick();
    expect(crowns()).toHaveLength(3);
  });

  test("catch up on what the game's code changed while the area rested", async () => {
    const module = (contents) => ({
      kinds: { chest: { is: "fixture", name: "a chest", contents } },
    });
    const { game, goTo, leaveAll } = await start(
      { a: {}, b: { ...resetting, rooms: { 5: "contents: [chest]" } } },
      module([]),
    );
    await goTo("b/r5");
    await leaveAll();
    await game.tick(300);
    await game.restart({
      game: { ...game.running.open.game, ...module([{ kind: "item", name: "a ruby" }]) },
    });
    await game.tick(100);
    expect(await game.turn(() => namesIn(game.room("b/r5").children.at(-1)))).toEqual(["a ruby"]);
  });

  test("replace a creature that was killed far from home on their beat, and not at once", async () => {
    const cat = "contents: [{ kind: npc, name: a stray }]";
    const { game, goTo } = await start({ a: {}, b: { ...resetting, rooms: { 5: cat } } });
    await goTo("b/r5");
    await game.turn(() => move(named(game, "a stray")[0], game.room("a/r0")));
    await goTo("a/r0");
    await game.tick(590);
    expect(inMemoryNow(game)).toEqual(["a"]);
    await game.turn(() => named(game, "a stray")[0].destroy());
    await game.tick(9);
    expect(named(game, "a stray")).toEqual([]);
    await game.tick();
    expect(named(game, "a stray")).toHaveLength(1);
  });

  test("do not make a second of a creature that has wandered out of memory", async () => {
    const cat = "contents: [{ kind: npc, name: a stray }]";
    const { game, goTo, leaveAll } = await start({
      a: {},
      b: { ...resetting, rooms: { 5: cat } },
      c: {},
    });
    await goTo("b/r5");
    await game.turn(() => move(named(game, "a stray")[0], game.room("c/r5")));
    await leaveAll();
    await game.tick(300);
    const strays = () => storedRows(game).filter(({ own }) => own.options?.name === "a stray");
    expect(strays()).toHaveLength(1);
    const [{ id }] = strays();
    await game.turn((world) => world.things.need(id).destroy());
    await game.tick(100);
    expect(strays().map((row) => row.id === id)).toEqual([false]);
  });
});

describe("a reload", () => {
  const top = "kinds: { crown: { is: item } }";
  const crown = "contents: [{ kind: a/crown, name: a crown }]";

  test("moves a Thing that is out of memory to an area that nobody has entered", async () => {
    const { game, goTo, leaveAll, crowns } = await start({
      a: { top },
      b: { rooms: { 5: crown } },
      c: {},
    });
    await goTo("b/r5");
    await leaveAll();
    const [{ id }] = crowns();
    expect(await game.reload(road({ a: { top }, b: {}, c: { rooms: { 5: crown } } }))).toContain(
      'Move a crown to "c/r5"',
    );
    expect(await game.turn(() => game.room("c/r5").children.at(-1).id)).toBe(id);
    expect(crowns()).toHaveLength(1);
  });

  test("makes no second of what was used up, in an area that nobody has entered", async () => {
    const { game, goTo, leaveAll, crowns } = await start({
      a: { top },
      b: { rooms: { 5: crown } },
      c: {},
    });
    await goTo("b/r5");
    await game.turn(() => named(game, "a crown")[0].destroy());
    await leaveAll();
    await game.reload(road({ a: { top }, b: {}, c: { rooms: { 5: crown } } }));
    await goTo("c/r5");
    expect(crowns()).toEqual([]);
  });

  test("makes what has moved out of an area that nobody has entered, once", async () => {
    const { game, goTo, crowns } = await start({ a: { top }, b: {}, c: { rooms: { 5: crown } } });
    await game.reload(road({ a: { top, rooms: { 1: crown } }, b: {}, c: {} }));
    expect([crowns().length, madeSoFar(game)]).toEqual([1, ["a"]]);
    await goTo("c/r5");
    expect(crowns()).toHaveLength(1);
  });

  test("with a late `was` on an area leaves one of each room, with what lay in it", async () => {
    const { game, goTo } = await start({ a: {}, b: {} });
    await goTo("b/r5");
    await game.turn(() => create("item", game.room("b/r5"), { name: "a keepsake" }));
    await goTo("a/r0");
    await game.reload(road({ a: {}, d: {} }));
    await goTo("d/r5");
    await game.reload(road({ a: {}, d: { top: "was: b" } }));
    const room = await game.turn(() => game.room("d/r5"));
    expect([room.area.children.length, namesIn(room).includes("a keepsake")]).toEqual([10, true]);
  });

  test("rewords what has a trait by way of another area's trait", async () => {
    const world = (words) =>
      road({
        a: { rooms: { 0: "contents: [{ kind: item, name: a gem, traits: [c/mid] }]" } },
        b: {},
        c: { top: "traits: { mid: { traits: [d/base] } }" },
        d: { top: `traits: { base: { description: ${words} } }` },
      });
    const { game, ada } = await onTheRoad(world("Dull."));
    await game.restart();
    await game.reload(world("Bright."));
    expect(await ada.type("look gem")).toContain("Bright.");
  });

  test("takes a door out of a doorway that it no longer stands in", async () => {
    const door = (to) => ({ east: `{ to: ${to}, door: { closed: true } }` });
    const { game, ada, goTo } = await start({ a: door("b/r0"), b: {}, c: {} });
    await goTo("b/r0");
    const yaml = road({ a: door("c/spur"), b: {}, c: {} });
    yaml["b.yaml"] = yaml["b.yaml"].replace(
      "exits: { east: r1 }",
      "exits: { east: r1, west: { to: r7, oneWay: true } }",
    );

    yaml["c.yaml"] += "  spur: { exits: { up: r0 } }\n";
    await game.reload(yaml);
    expect(await ada.type("west")).toContain("b 7");
  });

  test("shelves a creature that has strayed out of memory", async () => {
    const stray = "contents: [{ kind: npc, name: a stray }]";
    const { game, leaveAll } = await start({ a: { rooms: { 1: stray } }, b: {} });
    await game.turn(() => move(named(game, "a stray")[0], game.room("b/r5")));
    await leaveAll();
    expect(await game.reload(road({ a: {}, b: {} }))).toContain("Shelve a stray");
  });
});

describe("a game", () => {
  test("has a unit of its own put back in its room, though that was out of memory", async () => {
    const Pocket = defineBehavior({ name: "pocket", onDemand: true });
    const { game, leaveAll } = await start({ a: {}, b: {} }, { behaviors: [Pocket] });
    const { id } = await game.turn(() =>
      create("fixture", game.room("b/r5"), { behaviors: { pocket: {} } }),
    );
    await leaveAll();
    expect(await game.turn((world) => world.things.need(id)?.parent?.name)).toBe("b 5");
  });

  test("finds any area and room by its key, and makes none for a key that is wrong", async () => {
    const { game } = await start({ a: {}, b: {}, c: {} });
    expect(areaKeys(game.world)).toEqual(["a", "b", "c"]);
    const find = (key) => game.turn((world) => roomByKey(world, key)?.name);
    for (const wrong of ["b/r99", "d/r0", "r0", "b/", ""])
      expect(await find(wrong)).toBeUndefined();
    expect(madeSoFar(game)).toEqual(["a"]);
    expect(await find("c/r3")).toBe("c 3");
    expect(await game.turn((world) => areaByKey(world, "b")?.children.length)).toBe(10);
  });

  test("has its sections parsed, and its commands made, only once as areas come and go", async () => {
    const Tunes = { name: "tune", section: "tunes", schema: z.strictObject({}) };
    const commandsFrom = vi.fn(() => []);
    const { game, ada, goTo, leaveAll } = await start(
      { a: {}, b: { top: "tunes: { reel: {} }" } },
      { definitionTypes: [Tunes], commandsFrom },
    );
    await goTo("b/r5");
    await ada.type("look");
    const tunes = definitionsIn(game.world, Tunes);
    commandsFrom.mockClear();
    await leaveAll();
    await game.tick(IDLE_TICKS);
    await ada.type("look");
    expect(definitionsIn(game.world, Tunes)).toBe(tunes);
    expect(commandsFrom).not.toHaveBeenCalled();
  });

  test("is told where an exit leads", async () => {
    const { game } = await start({ a: {}, b: {} });
    const beyond = await game.turn(() =>
      exitsOf(game.room("a/r9")).map((exit) => destinationOf(exit)?.name),
    );
    expect(beyond).toEqual(["b 0", "a 8"]);
  });

  test("still lists every instance of an indexed behavior", async () => {
    const Lamp = defineBehavior({
      name: "lamp",
      indexed: true,
      state: { lit: z.boolean().default(false) },
    });
    const lamp = "contents: [{ kind: fixture, behaviors: { lamp: {} } }]";
    const { game } = await start(
      { a: {}, b: {}, c: { rooms: { 5: lamp } }, d: {} },
      { behaviors: [Lamp] },
    );
    await game.turn(() => create("fixture", game.room("d/r5")).attach(Lamp, {}));
    await game.tick(IDLE_TICKS);
    await game.restart();
    expect([game.world.all(Lamp).length, inMemoryNow(game)]).toEqual([2, ["a", "c", "d"]]);
  });

  test("has its timers fire on time in an area that is out of memory, after a restart too", async () => {
    const rung = [];
    const Bell = defineBehavior({
      name: "bell",
      created: (self) => self.schedule("ring", 200),
      timers: { ring: ({ world }) => rung.push(world.tick) },
    });
    const bell = "contents: [{ kind: fixture, behaviors: { bell: {} } }]";
    const { game, goTo, leaveAll } = await start(
      { a: {}, b: { rooms: { 5: bell } } },
      { behaviors: [Bell] },
    );
    await goTo("b/r5");
    await leaveAll();
    await game.restart();
    await game.tick(200);
    expect(rung).toEqual([200]);
  });
});
