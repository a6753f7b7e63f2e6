import {
  Altered,
  create,
  defineBehavior,
  defineCommand,
  defineGame,
  Lockable,
  type Module,
} from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { verbsShownTo } from "./test-support/verbs-shown.ts";

const YAML = `
area: loft
start: loft
kinds:
  key: { is: item }
  cap: { is: item, behaviors: { wearable: { slot: head } } }
  club: { is: item, behaviors: { wearable: { slot: wield } } }
  anvil: { is: fixture }
  chest: { is: fixture, behaviors: { container: {}, lockable: { locked: true, key: key } } }
  safe: { is: fixture, behaviors: { container: {}, lockable: { locked: true } } }
  tin: { is: item, behaviors: { container: {}, lockable: { closed: true } } }
  lever: { is: fixture, events: [{ on: used, call: show, with: { text: Clunk. } }] }
  slot: { is: fixture, events: [{ on: used, if: { item: key }, call: show, with: { text: Click. } }] }
  mouse: { is: npc }
  sage: { is: npc, events: [{ on: asked, call: say, with: { text: Hm. } }] }
rooms:
  loft: { contents: [key, cap, club, anvil, chest, safe, tin, lever, slot, mouse, sage] }
`;

const Bell = defineBehavior({ name: "bell" });
const ring = defineCommand({ name: "ring", help: "Rings.", offeredBy: Bell, run() {} });
const bells: Module = {
  behaviors: [Bell],
  commands: [ring],
  fits: { ring: (thing) => thing.has(Bell) },
};

async function inTheLoft(rules: Module = {}, options = {}) {
  const definition = defineGame({ name: "loft", world: "unused", uses: [bells], ...rules });
  const game = await startTestGame({ game: definition, yaml: YAML, ...options });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  const room = game.room("loft/loft");
  const find = (kind) => room.children.find((thing) => thing.is(`loft/${kind}`));
  return { game, ada, bob, room, find };
}

test("each Thing has the verbs that fit it", async () => {
  const { ada } = await inTheLoft();
  await ada.type("get cap", "get club");
  expect(verbsShownTo(ada)).toEqual({
    "a key": "get",
    "a cap": "wear drop",
    "a club": "wield drop",
    "an anvil": "",
    "a chest": "unlock",
    "a safe": "",
    "a tin": "get open",
    "a lever": "use",
    "a slot": "",
    "a mouse": "",
    "a sage": "talk",
    Bob: "",
  });
});

test.each([
  ["all see the same", {}, 0],
  ["views differ", { perception: { canSee: () => true } }, 0],
  ["a hoard lies about", {}, 300],
])("the verbs follow each change, where %s", async (_, rules, pins) => {
  const { game, ada, bob, room, find } = await inTheLoft(rules);
  await game.turn(() => Array.from({ length: pins }, () => create("item", room)));
  const after = async (line, name, viewer = bob) => {
    await ada.type(line);
    return verbsShownTo(viewer)[name];
  };
  await ada.type("get key", "get cap", "get tin");
  expect(await after("unlock chest", "a chest")).toBe("open");
  expect(await after("open chest", "a chest")).toBe("close");
  expect(await after("wear cap", "a cap", ada)).toBe("remove");
  expect(await after("open tin", "a tin", ada)).toBe("close drop");

  const bell = await game.turn(() => find("anvil").attach(Bell));
  expect(verbsShownTo(bob)["an anvil"]).toBe("ring");
  await game.turn(() => bell.thing.detach(bell));
  expect(verbsShownTo(bob)["an anvil"]).toBe("");
  await game.turn(() => ada.thing.children[0].attach(Lockable));
  expect(verbsShownTo(ada)["a key"]).toBe("close drop");
});

test("a change is one event for the whole room, and one that alters no verb is none", async () => {
  const { game, ada, bob, find } = await inTheLoft();
  const sends = [ada, bob].map(({ session }) => vi.spyOn(session, "send"));
  await game.turn(() => find("anvil").attach(Bell));
  const [toAda, toBob] = sends.map(({ mock }) =>
    mock.calls.flat(2).find(({ event }) => event.type === "contents"),
  );
  expect(toAda.event.added).toMatchObject([{ verbs: ["ring"] }]);
  expect(toAda).toBe(toBob);
  const last = bob.last("contents");
  await game.turn(() => find("anvil").attach(Bell));
  await game.turn(() => create("item", find("safe")));
  expect(bob.last("contents")).toBe(last);
});

test("a verb that depends on a game's own state follows `Altered`", async () => {
  let isWanted = false;
  const { game, ada, bob } = await inTheLoft({ fits: { talk: () => isWanted } });
  await ada.type("look");
  isWanted = true;
  await game.turn(() => bob.thing.publish(Altered, { thing: bob.thing }));
  expect(verbsShownTo(ada).Bob).toBe("talk");
});

test("a disguise has the same verbs whatever is under it", async () => {
  const perception = {
    nameFor: (viewer, thing) =>
      viewer.name === "Ada" && /key|tin|lever|anvil|sage|mouse/.test(thing.name)
        ? `not ${thing.name}`
        : undefined,
  };
  const { ada, bob } = await inTheLoft({ perception });
  const expected = {
    "not a key": "get",
    "not a tin": "get",
    "not a lever": "",
    "not an anvil": "",
    "not a sage": "talk",
    "not a mouse": "talk",
  };
  expect(verbsShownTo(ada)).toMatchObject(expected);
  expect(verbsShownTo(bob)["a tin"]).toBe("get open");
  await ada.type("get tin");
  expect(verbsShownTo(ada)["not a tin"]).toBe("drop");
});

test("a game can narrow a verb, and one that it removes or keeps for staff is not offered", async () => {
  const weigh = defineCommand({ name: "weigh", help: "Weighs.", role: "builder", run() {} });
  const { ada } = await inTheLoft({
    commands: [weigh],
    withoutCommands: ["open"],
    fits: { weigh: () => true, get: (thing, soFar) => soFar && !thing.is("loft/key") },
  });
  expect(verbsShownTo(ada)).toMatchObject({ "a key": "", "a tin": "get" });
});

test("a misspelt verb stops the start, and a fit that throws costs only its button", async () => {
  await expect(inTheLoft({ fits: { opne: () => true } })).rejects.toThrow(/`fits` names "opne"/);
  const fits = { open: (thing) => thing.nothing.here };
  const { game, ada } = await inTheLoft({ fits }, { expectErrors: true });
  expect(verbsShownTo(ada)["a tin"]).toBe("get");
  expect(game.errors).toHaveLength(1);
});
