import {
  createInstance,
  defineBehavior,
  discardInstance,
  instanceOf,
  instancesOf,
  move,
  roomByKey,
  roomIn,
  walk,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { withDescendants } from "../../engine/core/events.ts";
import { expectToSurviveRestart, inMemory, namesIn, theOne } from "../../test-support/scenes.ts";
import { madeSoFar } from "../areas/test-support/road.ts";
import { setRole } from "../characters/roles.ts";
import { files, TOWN as GATED_TOWN } from "../frontier/test-support/small-world.ts";
import { allIn, atTheGate, CRYPT, FILES, Portal, TOWN } from "./test-support/crypt.ts";

const ROOMS = ["stairs", "hall", "tomb"];

describe("a copy", () => {
  test("is the area as authored, with builders' edits, and not as play has left it", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    const authored = ROOMS.map((key) => allIn(game.room(`crypt/${key}`)));
    await game.turn(() => setRole(ada.thing, "admin"));
    await ada.type(
      "open hatch",
      "down",
      "get key",
      "north",
      "unlock slab",
      "drop key",
      "@rename Long Hall",
    );
    const id = await enter(ada);
    expect(ROOMS.map((key) => allIn(inside(id, key)).filter((name) => name !== "Ada"))).toEqual(
      authored,
    );
    expect(await ada.type("north")).toMatch(/Long Hall[\s\S]*slab, locked/);
    expect(instanceOf(ada.thing)).toMatchObject({ id, name: "The Crypt" });
    expect(instanceOf(game.room("crypt/hall"))).toBeUndefined();
    await expectToSurviveRestart(game);
  });

  test("needs no original", async () => {
    const yaml = { ...FILES, "town.yaml": TOWN.replace(/down: .* } }, /, "") };
    const { game, ada, enter } = await atTheGate({}, { yaml, areasOnDemand: true });
    await enter(ada);
    expect(await ada.type("get key", "n", "unlock slab", "open slab", "n")).toContain("The Tomb");
    expect(await ada.type("s", "close slab", "map")).not.toMatch(/wrong/);
    expect(madeSoFar(game)).toEqual(["town"]);
  });

  test("keeps its bindings and room references to itself", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    const [id, other] = [await enter(ada), await enter()];
    await ada.type("use rope", "use bell");
    expect(ada.thing.parent).toBe(inside(id, "hall"));
    expect(await ada.type("look")).toContain("slab, closed");
    await ada.type("south", "use lever");
    expect(ada.thing.parent).toBe(inside(id, "tomb"));
    expect(allIn(inside(id, "tomb"))).toContain("a dice");
    for (const tomb of [game.room("crypt/tomb"), inside(other, "tomb")])
      expect(allIn(tomb)).toEqual(["a relic", "an altar"]);
  });

  test("has a behavior name its own room, until the Thing is carried out", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    const id = await enter(ada);
    await ada.type("get charm");
    const target = () => roomByKey(game.world, ada.thing.children[0].require(Portal).state.to);
    expect(target()).toBe(inside(id, "tomb"));
    await ada.type("quit");
    await game.join("Ada");
    expect(target()).toBe(inside(id, "tomb"));
    await ada.type("open hatch", "up");
    expect(target()).toBe(game.room("crypt/tomb"));
  });

  test.each(["town", "abbey"])(
    "leads out one way, by a door of its own, to the area %s",
    async (key) => {
      const yaml = { ...FILES, "town.yaml": TOWN.replace("area: town", `area: ${key}`) };
      const { game, ada, enter } = await atTheGate({}, { yaml });
      await enter(ada);
      expect(await ada.type("up")).toBe("The hatch is closed.");
      expect(ada.last("room")?.exits.at(-1)).toMatchObject({ direction: "up", oneWay: true });
      expect(await ada.type("open hatch", "up")).toMatch(/Town Gate[\s\S]*hatch, closed/);
      await ada.type("open hatch", "down");
      expect(ada.thing.parent).toBe(game.room("crypt/stairs"));
    },
  );

  test("has the area's own behaviors, and may open onto the frontier", async () => {
    const yaml = files({
      town: `${GATED_TOWN.replace('"0,2"', '{ to: "0,2", door: { closed: true } }')}behaviors: { portal: { to: store } }`,
    });
    const { game, ada } = await atTheGate({}, { yaml });
    const copy = await game.turn((world) => createInstance(world, "town"));
    expect(copy.require(Portal).state.to).toBe(roomIn(copy, "store").id);
    await game.turn(() => move(ada.thing, roomIn(copy, "gate")));
    expect(await ada.type("map")).toContain("@");
    await ada.type("open door", "north");
    expect(await ada.type("south")).toBe("The door is closed.");
    await ada.type("open door", "south");
    expect(ada.thing.parent).toBe(game.room("town/gate"));
  });

  test("keeps its creatures, and replaces its spawned ones", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    const id = await enter(ada);
    await ada.type("open hatch");
    const rat = () => inside(id, "hall").children.find((each) => each.is("crypt/rat"));
    const first = rat();
    expect(await game.turn(() => [walk(first, "south"), walk(first, "up")])).toEqual([
      undefined,
      "The rat belongs here, and cannot leave.",
    ]);
    await game.turn(() => first.destroy());
    await game.tick(6);
    expect(rat()?.exists).toBe(true);
  });

  test("is not taken for the original by a reset, a reload or the shelf", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    const id = await enter(ada);
    await ada.type("get key");
    await game.turn(() =>
      game
        .room("crypt/hall")
        .children.find((each) => each.is("npc") && !each.is("crypt/rat"))
        .destroy(),
    );
    await game.tick(25);
    expect(allIn(game.room("crypt/hall"))).toContain("a warden");
    expect(namesIn(inside(id, "stairs"))).not.toContain("a bone key");

    const copy = () => withDescendants([game.world.things.need(id)]).map(({ name }) => name);
    const before = copy();
    await game.reload({ ...FILES, "crypt.yaml": CRYPT.replace("The Tomb", "The Vault") });
    expect(copy()).toEqual(before);
    await game.reload({ "town.yaml": TOWN.replace(/down: .* } }, /, "") });
    await game.restart();
    expect(copy()).toEqual(before);
    expect(await ada.type("use bell", "unlock slab", "open slab", "n")).toContain("The Tomb");
    expect(await game.turn((world) => instancesOf(world, "crypt").length)).toBe(1);
  });

  test("follows an edit of a kind", async () => {
    const { game, ada, enter } = await atTheGate();
    await enter(ada);
    await game.reload({ ...FILES, "crypt.yaml": CRYPT.replace("a bone key", "a horn key") });
    expect(await ada.type("look")).toContain("a horn key");
  });

  test.each([true, false])("follows renames (in memory: %s)", async (isInMemory) => {
    const { game, ada, enter } = await atTheGate({}, { limits: { idleUnloadSeconds: 5 } });
    const id = await enter();
    await game.tick(isInMemory ? 0 : 15);
    expect(game.world.things.find(id) !== undefined).toBe(isInMemory);
    await game.reload({
      "town.yaml": TOWN.replace("crypt/stairs", "barrow/stairs")
        .replace("start: gate", "start: arch")
        .replace("  gate:\n", "  arch:\n    was: gate\n"),
      "crypt.yaml": CRYPT.replace("area: crypt", "area: barrow\nwas: crypt")
        .replaceAll("tomb", "grave")
        .replace("  grave:\n", "  grave:\n    was: tomb\n"),
    });
    await game.turn((world) => move(ada.thing, roomIn(instancesOf(world, "barrow")[0], "stairs")));
    await ada.type("get key", "use lever");
    expect(ada.thing.parent).toBe(roomIn(game.world.things.need(id), "barrow/grave"));
    expect(await ada.type("unlock slab", "open slab", "s", "s", "open hatch", "u")).toContain(
      "Town Gate",
    );
  });

  test("leaves memory when idle, wakes for its timers, and has its player back", async () => {
    const rung = [];
    const Gong = defineBehavior({
      name: "gong",
      timers: { ring: ({ world }) => void rung.push(world.tick) },
    });
    const { game, ada, enter, inside } = await atTheGate(
      { behaviors: [Gong] },
      { limits: { idleUnloadSeconds: 5 } },
    );
    const id = await enter(ada);
    await game.turn(() => inside(id, "tomb").attach(Gong, {}).schedule("ring", 40));
    await ada.type("north", "quit");
    await game.tick(20);
    expect(game.world.things.find(id)).toBeUndefined();
    await game.restart();
    await game.tick(40);
    expect(rung).toEqual([40]);
    await game.join("Ada");
    expect(ada.thing.parent).toBe(inside(id, "hall"));
    expect(ada.last("map")?.rooms.map(({ name }) => name)).toContain("Crypt Stairs");
  });
});

describe("a builder", () => {
  test.each([
    "@rename Other",
    "@describe Other.",
    "@dig west Other",
    "@link west town/inn",
    "@unlink north",
    "@door north a gate",
    "@create item",
    "@destroy key",
    "@set key name = other",
    "@flag key other",
    "@move key to town/inn",
    "@kind other item an other",
    "@area start",
    "@area draft",
    "@area grant Ada",
  ])("is refused %s in a copy", async (line) => {
    const { game, ada, enter } = await atTheGate();
    await game.turn(() => setRole(ada.thing, "admin"));
    await enter(ada);
    const before = inMemory(game);
    expect(await ada.type(line)).toContain("Build in the original, which later copies follow");
    expect(inMemory(game)).toEqual(before);
  });

  test("can look into a copy, but neither finds it nor links to it", async () => {
    const { game, ada, enter, inside } = await atTheGate();
    await game.turn(() => setRole(ada.thing, "admin"));
    const found = await ada.type("@find relic");
    const id = await enter(ada);
    expect(await ada.type("@find relic")).toBe(found);
    expect(await ada.type("@examine key")).toContain("crypt/key");
    await ada.type("@goto town/gate");
    for (const line of ["@link west", "@move ring to"])
      expect(await ada.type(`${line} ${inside(id, "tomb").id}`)).toContain("instance");
    expect(theOne(game, "a ring").parent).toBe(game.room("town/gate"));
  });
});

describe("a mistake costs one turn, and names its cure", () => {
  const crypt = (world) => createInstance(world, "crypt");
  test.each([
    [(world) => createInstance(world, "cript"), 'Did you mean "crypt"?'],
    [(world) => instancesOf(world, "cript"), 'Did you mean "crypt"?'],
    [() => createInstance("crypt"), "takes the world first"],
    [(world) => createInstance(world, "site"), "Open it first"],
    [(world) => roomIn(crypt(world), "tumb"), 'Did you mean "tomb"?'],
    [(world) => roomIn(crypt(world), "constructor"), "Use stairs, hall or tomb."],
    [(world) => roomIn(roomByKey(world, "crypt/hall").area, "tomb"), "The Crypt is none"],
    [() => discardInstance(undefined), "Pass what createInstance or instanceOf gives"],
    [(world) => discardInstance(crypt(world), { to: "town/inn" }), "roomByKey"],
    [(world) => discardInstance(crypt(world), roomByKey(world, "town/inn")), "only option"],
    [(world) => crypt(world).destroy(), "End it with discardInstance"],
    [
      (world, made = crypt(world)) => discardInstance(made, { to: roomIn(made, "hall") }),
      "inside that instance",
    ],
    [
      (world, made = crypt(world)) => [discardInstance(made), discardInstance(made)],
      "has been discarded",
    ],
  ])("%#", async (slip, cure) => {
    const yaml = { ...FILES, "site.yaml": "{ area: site, draft: true, rooms: { pit: {} } }" };
    const { game } = await atTheGate({}, { yaml });
    const before = inMemory(game);
    await expect(game.turn((world) => slip(world))).rejects.toThrow(cure);
    expect(inMemory(game)).toEqual(before);
    expect(await game.turn((world) => instancesOf(world, "crypt"))).toEqual([]);
  });

  test("an area that is too large for one turn", async () => {
    const { enter } = await atTheGate({}, { limits: { thingsPerTurn: 20 } });
    await expect(enter()).rejects.toThrow("Split it into smaller areas, or raise the limit");
  });
});
