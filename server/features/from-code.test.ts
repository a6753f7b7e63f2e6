import {
  Container,
  create,
  isGenerated,
  MultipleParents,
  move,
  Spawner,
  share,
  Wandering,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  storedRows,
  theOne,
  yard,
} from "../test-support/scenes.ts";
import { IDLE_TICKS, inMemoryNow, onTheRoad, road } from "./areas/test-support/road.ts";
import { startSmallWorld, WILDS } from "./frontier/test-support/small-world.ts";

// The engine's own behaviors, as a game's code uses them.

const KINDS = "kinds: { imp: { is: npc }, bat: { is: npc }, beast: { abstract: true } }";
const TWO_ROOMS = `${yard("{ kind: item, name: a box }, { kind: item, name: a pin, count: 2 }, imp", KINDS)}    exits: { east: lane }\n  lane: { name: Lane }\n`;

async function start() {
  const { game, ada } = await scene(TWO_ROOMS, {}, { expectErrors: true });
  const faultOf = (work: () => unknown) =>
    game.turn(work).then(
      () => "no fault",
      (error) => error.message,
    );
  return { game, ada, faultOf, box: () => theOne(game, "a box") };
}

test("a Thing wanders from when code attaches that, across a restart, until it is detached", async () => {
  const { game, faultOf } = await start();
  const imp = () => theOne(game, "an imp");
  expect(await faultOf(() => imp().attach(Wandering, { chance: 5 } as never))).toMatch(
    /fields are: chancePercent, stayInArea/,
  );
  expect(await faultOf(() => imp().attach("wandering" as never))).toMatch(/not its name/);
  await game.turn(() => imp().attach(Wandering).update({ chancePercent: 100 }));
  await game.tick(1);
  expect(imp().parent?.name).toBe("Lane");
  await game.restart();
  await game.join("Ada");
  await game.tick(1);
  expect(imp().parent?.name).toBe("Yard");
  await game.turn(() => imp().detach(imp().require(Wandering)));
  await game.tick(1);
  expect(imp().parent?.name).toBe("Yard");
});

test("a container from code takes new limits, and gives back what it holds once it is detached", async () => {
  const { game, ada, box } = await start();
  await game.turn(() => box().attach(Container, { capacity: 1 }));
  expect(await ada.type("get all.pin", "put all.pin in box")).toMatch(/The box is full.$/);
  await game.turn(() => box().require(Container).update({ capacity: undefined }));
  await expectToSurviveRestart(game);
  await game.join("Ada");
  expect(await ada.type("put pin in box")).toBe("You put a pin in the box.");
  await game.turn(() => box().detach(box().require(Container)));
  expect(await ada.type("get pin from box", "put pin in box")).toMatch(
    /take a pin[\s\S]*no container/,
  );
});

describe("a spawner from code", () => {
  test("fails at once for a kind that cannot be made, and names the cure", async () => {
    const { game, faultOf, box } = await start();
    const attaching = (kind: string) => faultOf(() => box().attach(Spawner, { kind, max: 0 }));
    expect(await attaching("bat")).toMatch(/Did you mean "t\/bat"\?/);
    expect(await attaching("t/bta")).toMatch(/There is no kind "t\/bta"/);
    expect(await attaching("t/beast")).toMatch(/abstract/);
    expect(box().has(Spawner)).toBe(false);
    const spawner = await game.turn(() => box().attach(Spawner, { kind: "t/bat" }));
    expect(await faultOf(() => spawner.update({ kind: "imp" }))).toMatch(/"t\/imp"/);
    expect(spawner.state.kind).toBe("t/bat");
  });

  test("takes new orders with nobody near and its area unloaded, and stops when detached", async () => {
    const { game } = await onTheRoad(road({ a: {}, b: {}, c: { top: KINDS } }));
    const spawner = () => game.room("c/r5").require(Spawner);
    const bats = () => storedRows(game).filter(({ kind }) => kind === "c/bat");
    await game.turn(() => game.room("c/r5").attach(Spawner, { kind: "c/bat", delay: "2m" }));
    await game.turn(() => spawner().update({ max: 3 }));
    await game.tick(IDLE_TICKS);
    expect([inMemoryNow(game), bats().length]).toEqual([["a"], 1]);
    await game.restart();
    await game.tick(60);
    expect(bats()).toHaveLength(3);

    await game.turn(() => game.room("c/r5").detach(spawner()));
    await game.turn(() => named(game, "a bat")[0]?.destroy());
    await game.tick(130);
    expect(bats()).toHaveLength(2);
  });
});

describe("a Thing that code shares", () => {
  test("shows in both rooms, until someone picks it up", async () => {
    const { game, ada, box } = await start();
    await ada.type("east");
    await game.turn(() => share(box(), [game.room("t/lane")]));
    expect(JSON.stringify(ada.last("contents"))).toContain("a box");
    await game.restart();
    await game.join("Ada");
    expect(await ada.type("get box", "west")).not.toMatch(/Yard[\s\S]*box/);
    expect(box().parents).toEqual([ada.thing]);
    expect(namesIn(game.room("t/lane"))).toEqual(["west"]);
  });

  test("is there for a player although its own area has left memory", async () => {
    const { game, ada } = await onTheRoad(road({ a: {}, b: {}, c: {} }));
    await game.turn(() =>
      share(create("fixture", game.room("c/r5"), { name: "a well" }), [game.room("a/r1")]),
    );
    await game.tick(IDLE_TICKS);
    expect(inMemoryNow(game)).toEqual(["a"]);
    expect(await ada.type("east")).toContain("a well");
    await game.tick(IDLE_TICKS * 2);
    expect(await ada.type("look")).toContain("a well");
    await game.restart();
    await game.tick(1);
    await game.join("Ada");
    expect(await ada.type("look")).toContain("a well");

    await game.turn(() => theOne(game, "a well").destroy());
    await game.tick(IDLE_TICKS);
    expect(inMemoryNow(game)).toEqual(["a"]);
    await game.turn(() => move(ada.thing, game.room("c/r5")));
    expect(named(game, "a well")).toEqual([]);
  });

  test("is never inside itself, and a wrong guess at the call names the cure", async () => {
    const { game, faultOf, box } = await start();
    const [lane, imp] = [game.room("t/lane"), theOne(game, "an imp")];
    expect(await faultOf(() => share(box(), lane as never))).toMatch(/a list of Things/);
    for (const others of [[lane], ["t/lane"]])
      expect(await faultOf(() => box().attach(MultipleParents, { others } as never))).toMatch(
        /`share`/,
      );
    await game.turn(() => box().attach(MultipleParents, { others: [imp.id] }));
    expect(await faultOf(() => share(imp, [box()]))).toMatch(/inside itself/);
    expect(await faultOf(() => imp.placeIn(box()))).toMatch(/inside itself/);
    expect(await faultOf(() => box().attach(MultipleParents))).toMatch(/twice/);
    await game.turn(() => box().detach(box().require(MultipleParents)));
    expect([imp.children, box().parents.length]).toEqual([[], 1]);
  });
});

test("code and bindings can tell a generated room from an authored one", async () => {
  const compass = `  compass:
    is: item
    events:
      - { on: used, if: { generated: true }, call: show, with: { text: It spins. } }
      - { on: used, if: { generated: false }, call: show, with: { text: It is still. } }
`;
  const { world: game, ada } = await startSmallWorld({ wilds: WILDS + compass });
  await game.turn(() => create("wilds/compass", ada.thing));
  expect([isGenerated(game.room("town/square")), await ada.type("use compass")]).toEqual([
    false,
    "It is still.",
  ]);
  await ada.type("north", "north", "@rename Camp");
  await game.restart();
  await game.join("Ada");
  expect(ada.thing.ancestors.map(isGenerated)).toEqual([true, false, false]);
  expect(await ada.type("use compass")).toBe("It spins.");
});
