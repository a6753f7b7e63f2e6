import { create, move } from "hearthwild";
import { describe, expect, test, vi } from "vitest";
import {
  IDLE_TICKS,
  inMemoryNow,
  madeSoFar,
  onTheRoad,
  road,
} from "../../../features/areas/test-support/road.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { PackedAreas } from "../../../features/blueprint/file-layer.ts";
import { theOne } from "../../../test-support/scenes.ts";
import { succeed } from "../test-support/workshop.ts";

const KINDS = `kinds:
  lamp: { is: item, name: a brass lamp }
  idol: { is: item, name: an idol, contents: [{ kind: item, name: a glass eye }] }
  crypt: { is: room, name: Cold Crypt }`;

const WORLD = {
  ...road({
    a: {},
    b: { rooms: { 5: "contents: [d/lamp, { kind: item, name: a crown }]" } },
    c: { rooms: { 5: "contents: [d/idol, { kind: item, name: a nail, count: 2 }]" } },
    d: { top: KINDS, rooms: { 5: "contents: [lamp]" } },
  }),
  "e.yaml": `area: e
name: East End
rooms:
  tomb: { is: d/crypt, exits: { down: { to: pit, door: { name: a slab } } } }
  pit: { name: The Deep Pit }`,
};

async function start(yaml = WORLD, options = {}) {
  const { game } = await onTheRoad(yaml, {}, options);
  const root = await game.join("Root", { role: "admin" });
  const leaveAll = async () => {
    await succeed(root, "@goto a/r0");
    await game.tick(IDLE_TICKS);
    expect(inMemoryNow(game)).toEqual(["a"]);
  };
  return { game, root, leaveAll };
}

describe("@find", () => {
  test.each([
    [
      "brass",
      "Kind d/lamp: a brass lamp\na brass lamp (d/lamp), in b 5 (b/r5)\na brass lamp (d/lamp), in d 5 (d/r5)",
    ],
    ["glass EYE", "a glass eye (item), in c 5 (c/r5)"],
    ["nail", "a nail (item), in c 5 (c/r5)\na nail (item), in c 5 (c/r5)"],
    ["cold", "Kind d/crypt: Cold Crypt\nRoom Cold Crypt (e/tomb)"],
    ["slab", "a slab (door), in The Deep Pit (e/pit)"],
    ["deep e", "Room The Deep Pit (e/pit)"],
    ["crown lamp", "Nothing goes by those words."],
  ])("%s gives the same in areas never entered, stored and in memory", async (words, found) => {
    const { game, root, leaveAll } = await start();
    expect(await root.type(`@find ${words}`)).toBe(found);
    expect(madeSoFar(game)).toEqual(["a"]);
    await succeed(root, "@goto b/r5", "@goto c/r5", "@goto d/r5", "@goto e/");
    expect(await root.type(`@find ${words}`)).toBe(found);
    await leaveAll();
    expect(await root.type(`@find ${words}`)).toBe(found);
    expect(inMemoryNow(game)).toEqual(["a"]);
  });

  test("sees a stored area as play has left it, under keys that have changed since", async () => {
    const { game, root, leaveAll } = await start();
    await succeed(root, "@goto b/r5", "get lamp", "west", "drop lamp");
    await game.turn(() => {
      theOne(game, "a crown").name = "a bent hoop";
      create("d/idol", game.room("b/r4"));
    });
    await leaveAll();
    await succeed(root, "@rekey kind d/idol statue");
    await leaveAll();
    expect(await root.type("@find crown")).toBe("Nothing goes by those words.");
    expect(await root.type("@find hoop")).toBe("a bent hoop (item), in b 5 (b/r5)");
    expect(await root.type("@find lamp")).toContain("(d/lamp), in b 4 (b/r4)");
    expect(await root.type("@find statue")).toContain("an idol (d/statue), in b 4 (b/r4)");
  });

  test("stops once it has plenty, and keeps nothing of what it has read", async () => {
    const nails = { rooms: { 5: "contents: [{ kind: item, name: a nail, count: 120 }]" } };
    const { game, root, leaveAll } = await start(road({ a: {}, b: {}, c: nails, d: {}, e: {} }));
    await game.restart();
    await leaveAll();
    const reads = vi.spyOn(game.store, "readRecord");
    const read = () =>
      reads.mock.calls.flatMap(([name, key]) => (name === PackedAreas.name ? key : []));
    expect(await root.type("@find nail")).toContain("… and many more");
    expect(read()).not.toContain("e");
    await root.type("@find nothing", "@find nothing");
    expect(read().filter((area) => area === "e")).toHaveLength(2);
    expect(blueprintOf(game.world).open.has("e")).toBe(false);
  });

  test("passes over an area that cannot be read, and says so", async () => {
    const { game, root } = await start();
    const records = [{ collection: PackedAreas.name, key: "c", value: { packed: "spoilt" } }];
    await game.store.commit({ things: [], destroyedThings: [], records, deletedRecords: [] });
    await game.restart();
    expect(await root.type("@find deep")).toBe(
      "Room The Deep Pit (e/pit)\nDamaged data kept it from searching all of c and d.",
    );
  });
});

describe("a room far off", () => {
  test.each([
    ["pit", "e/pit"],
    ["E/Pit", "e/pit"],
    ["the deep pit", "e/pit"],
    ["cold crypt", "e/tomb"],
    ["e/", "e/tomb"],
  ])("is found as %s, and only its area is made", async (typed, address) => {
    const { game, root } = await start();
    await succeed(root, `@goto ${typed}`);
    expect([root.thing.parent.origin, madeSoFar(game)]).toEqual([address, ["a", "e"]]);
  });

  test("is searched for anew by each command", async () => {
    const { root, leaveAll } = await start();
    expect(await root.type("@goto abyss")).toBe("There is no such room.");
    await succeed(root, "@set room pit name = Abyss");
    await leaveAll();
    expect(await succeed(root, "@link north abyss", "north")).toContain("Abyss");
  });

  test("is not searched for if a player is meant, or another area", async () => {
    const { game, root, leaveAll } = await start();
    await game.restart();
    await leaveAll();
    const bob = await game.join("Bob");
    await game.turn(() => move(bob.thing, game.room("a/r1")));
    const reads = vi.spyOn(game.store, "readRecord");
    expect(await root.type("@goto bob")).toContain("a 1");
    expect(await root.type("@goto a/nowhere")).toBe("There is no such room.");
    expect(reads).not.toHaveBeenCalledWith(PackedAreas.name, "e");
  });
});

test("a bare key names a definition in any area, unless several have it", async () => {
  const { root, leaveAll } = await start();
  expect(await root.type("@rekey kind lamp lantern")).toContain('is now "d/lantern"');
  await succeed(root, "@goto e/pit");
  expect(await root.type("@rekey r3 x")).toBe("Which do you mean: room a/r3, or room b/r3?");
  await leaveAll();
  expect(await root.type("@edits")).toContain("kind d/lantern: was");
});

test("a carried copy does not stand for its placement once a reset far off has made another", async () => {
  const top = "reset: { every: 2m }";
  const { game, root, leaveAll } = await start(
    road({ a: {}, b: {}, c: { top, rooms: { 5: "contents: [{ kind: item, name: a crown }]" } } }),
  );
  await succeed(root, "@goto c/r5", "get crown");
  await succeed(root, "@goto a/r0");
  await game.tick(4 * IDLE_TICKS);
  await leaveAll();
  expect(await root.type("@examine crown")).toContain("no placement");
});

test("@area lists only so many areas, and finds the others by name or key", async () => {
  const many = Array.from({ length: 60 }, (_, n) => [
    `m${n}.yaml`,
    `area: m${n}\nrooms: { r: {} }`,
  ]);
  const { game, root } = await start({ ...WORLD, ...Object.fromEntries(many) });
  for (const line of ["@area", "@area list"])
    expect(await root.type(line)).toContain("… and 15 more");
  expect(await root.type("@area list east")).toBe("Areas: East End (e).");
  expect(await root.type("@area list zz")).toBe("No area has that in its name or key.");
  expect(madeSoFar(game)).toEqual(["a"]);
});
