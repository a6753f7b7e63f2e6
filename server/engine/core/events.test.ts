import {
  Adding,
  create,
  defineBehavior,
  defineEvent,
  defineRequest,
  Moved,
  Removing,
  share,
} from "hearthwild";
import { expect, test } from "vitest";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  TOWER,
  theOne,
  yard,
} from "../../test-support/scenes.ts";

const Ping = defineEvent<{ heard: string[] }>("ping");
const Asking = defineRequest<{ heard: string[] }>("asking");

const Ear = defineBehavior({
  name: "ear",
  listen(on) {
    on(Ping, ({ thing }, { heard }) => void heard.push(thing.name));
    on(Asking, ({ thing }, { heard, cancel }) => {
      heard.push(thing.name);
      if (thing.name === "b") cancel("b says no");
    });
  },
});

const TREE = yard(
  "{ kind: eared, name: root, contents: [{ kind: eared, name: a, contents: [{ kind: eared, name: a1 }] }, { kind: eared, name: b }] }",
  "kinds: { eared: { is: item, behaviors: { ear: {} } } }",
);

test.each([
  ["root", "SelfOnly", ["root"]],
  ["root", "SelfDown", ["root", "a", "b", "a1"]],
  ["b", "ParentsDown", ["root", "a", "b", "a1"]],
  ["a1", "ParentsDown", ["a", "a1"]],
] as const)("from %s, %s reaches %j", async (from, scope, expected) => {
  const { game } = await scene(TREE, { behaviors: [Ear] });
  const heard: string[] = [];
  await game.turn(() => theOne(game, from).publish(Ping, { heard }, scope));
  expect(heard).toEqual(expected);
});

test("a cancelled request stops at once, and gives its reason", async () => {
  const { game } = await scene(TREE, { behaviors: [Ear] });
  const heard: string[] = [];
  expect(await game.turn(() => theOne(game, "root").request(Asking, { heard }, "SelfDown"))).toBe(
    "b says no",
  );
  expect(heard).toEqual(["root", "a", "b"]);
});

test("a Thing with two parents is in both, hears once, and is still in both after a restart", async () => {
  const { game } = await scene(TREE, { behaviors: [Ear] });
  const heard: string[] = [];
  await game.turn(() => {
    share(theOne(game, "a1"), [theOne(game, "b")]);
    theOne(game, "a1").publish(Ping, { heard }, "ParentsDown");
  });
  expect(heard).toEqual(["a", "b", "a1"]);
  await expectToSurviveRestart(game);
  await game.turn(() => theOne(game, "b").destroy());
  expect(theOne(game, "a1").parents.map(({ name }) => name)).toEqual(["a"]);
});

test("a destroyed Thing leaves its other parents, even those that are not saved", async () => {
  const { game } = await scene(TREE, { behaviors: [Ear] });
  const [a1, b] = [theOne(game, "a1"), theOne(game, "b")];
  await game.turn(({ journal }) => a1.node.setOtherParents(journal, [b.node]));
  await game.turn(() => a1.destroy());
  expect(b.children).toEqual([]);
});

test("an event reaches the bottom of a very deep tree", async () => {
  const { game, ada } = await scene(TREE, { behaviors: [Ear] });
  const heard: string[] = [];
  await game.turn(() => {
    let holder = ada.thing;
    for (let depth = 0; depth < 2000; depth += 1) holder = create("t/eared", holder);
    ada.thing.publish(Ping, { heard }, "SelfDown");
  });
  expect(heard).toHaveLength(2000);
});

test("an area can veto what is added anywhere inside it, and the Thing stays where it was", async () => {
  const Customs = defineBehavior({
    name: "customs",
    listen: (on) =>
      on(Adding, (_, { thing, cancel }) => void (thing.is("tower/hat") && cancel("No hats."))),
  });
  const { game, ada } = await scene(`${TOWER}behaviors: { customs: {} }`, { behaviors: [Customs] });
  expect(await ada.type("get hat")).toBe("No hats.");
  expect(theOne(game, "a straw hat").parent).toBe(game.room("tower/hall"));
});

test("loading publishes nothing, and nothing can veto it", async () => {
  const seen: string[] = [];
  const { game, ada } = await scene();
  await ada.type("get pebble", "quit");
  const listen = (on) => {
    on(Moved, ({ thing }) => seen.push(thing.name));
    on(Adding, ({ cancel }) => cancel("no"));
    on(Removing, ({ cancel }) => cancel("no"));
  };
  await game.restart({ game: { ...game.running.open.game, listen } });
  await game.join("Ada");
  expect(seen).toEqual(["Ada"]);
  expect([namesIn(ada.thing), named(game, "a grey pebble").length]).toEqual([["a grey pebble"], 4]);
});
