import { areaByKey, create, defineBehavior, move, roomByKey, z } from "hearthwild";
import { expect, test } from "vitest";
import { named, namesIn } from "../../test-support/scenes.ts";
import { IDLE_TICKS, inMemoryNow, onTheRoad, road } from "./test-support/road.ts";

const having = (behavior, name = "an idol") =>
  `{ kind: item, name: ${name}, behaviors: { ${behavior} } }`;
const CUP = "{ kind: item, name: a cup }";

test("two areas whose hooks name each other's rooms are both made, and each finds its room", async () => {
  const Portal = defineBehavior({
    name: "portal",
    state: { to: z.string(), found: z.string().optional() },
    created: (self) => self.update({ found: roomByKey(self.world, self.state.to)?.name }),
  });
  const portalTo = (room) => ({ rooms: { 5: `contents: [${having(`portal: { to: ${room} }`)}]` } });
  const { game } = await onTheRoad(
    road({ a: {}, b: portalTo("d/r5"), c: {}, d: portalTo("b/r5") }),
    { behaviors: [Portal] },
  );
  await Promise.all(["b", "d"].map((key) => game.turn((world) => areaByKey(world, key))));
  expect(
    named(game, "an idol")
      .map((idol) => idol.require(Portal).state.found)
      .sort(),
  ).toEqual(["b 5", "d 5"]);
  await game.tick(IDLE_TICKS);
  expect(inMemoryNow(game)).toEqual(["a"]);
});

test("two areas whose Things need each other as they load are loaded together", async () => {
  const Twin = defineBehavior({
    name: "twin",
    state: { id: z.string() },
    attached: ({ world, state }) => void world.things.need(state.id),
  });
  const { game } = await onTheRoad(road({ a: {}, b: {}, c: {} }), { behaviors: [Twin] });
  await game.turn(() => {
    const [one, other] = ["b/r5", "c/r5"].map((key) => game.room(key));
    one.attach(Twin, { id: other.id });
    other.attach(Twin, { id: one.id });
  });
  await game.restart();
  expect(await game.turn(() => game.room("b/r5").name)).toBe("b 5");
  expect(inMemoryNow(game)).toEqual(["a", "b", "c"]);
});

async function cursed(stretch) {
  const curse = { holds: true };
  const Cursed = defineBehavior({
    name: "cursed",
    created() {
      if (curse.holds) throw new Error("A slip");
    },
  });
  return {
    curse,
    ...(await onTheRoad(
      road({ a: {}, b: stretch }),
      { behaviors: [Cursed] },
      { expectErrors: true },
    )),
  };
}

test("a hook that throws costs only its own Thing, until it is mended", async () => {
  const { game, curse } = await cursed({
    rooms: { 5: `contents: [${having("cursed: {}")}, ${CUP}]` },
  });
  const items = () => game.turn(() => namesIn(game.room("b/r5")).slice(2));
  expect([await items(), game.errors.map(String)]).toEqual([["a cup"], ["Error: A slip"]]);
  curse.holds = false;
  await game.restart();
  expect(await items()).toEqual(["a cup", "an idol"]);
});

test("it does not end its area's resets", async () => {
  const { game, ada } = await cursed({
    top: "reset: { every: 10s }",
    rooms: { 5: `contents: [${having("cursed: {}")}, ${CUP}]` },
  });
  await game.turn(() => move(ada.thing, game.room("b/r5")));
  for (const _round of [1, 2]) {
    expect(await ada.type("get cup")).toContain("You");
    await game.tick(10);
  }
  expect(named(game, "a cup")).toHaveLength(3);
});

test("one that throws for an area or a door leaves those standing, and the way shut", async () => {
  const door = "{ to: r0, oneWay: true, door: { locked: true, behaviors: { cursed: {} } } }";
  const { game, ada } = await cursed({
    top: "behaviors: { cursed: {} }",
    rooms: { 9: `exits: { up: ${door} }` },
  });
  await game.turn(() => move(ada.thing, game.room("b/r9")));
  expect(await ada.type("up")).toContain("locked");
  expect(game.errors.map(String)).toEqual(["Error: A slip", "Error: A slip"]);
});

test("an indexed behavior is still listed after a crash that comes straight after it was added", async () => {
  const Lamp = defineBehavior({ name: "lamp", indexed: true });
  const { game } = await onTheRoad(road({ a: {}, b: {}, c: {} }), { behaviors: [Lamp] });
  await game.turn(() => {
    create("fixture", game.room("b/r5")).attach(Lamp, {});
    const cart = create("fixture", game.room("a/r0"));
    create("item", cart).attach(Lamp, {});
    cart.placeIn(game.room("c/r5"));
  });
  await game.restart();
  expect(game.world.all(Lamp)).toHaveLength(2);
});
