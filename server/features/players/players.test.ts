import { describe, expect, test } from "vitest";
import { named, namesIn, scene, TOWER } from "../../test-support/scenes.ts";
import { foldName, nameFault } from "../characters/names.ts";

describe("a name", () => {
  test.each(["Bob", "Zoë", "Zoe\u0308", "Дарья", "さくら子", "मोहन", "a".repeat(20)])(
    "can be %s",
    (name) => {
      expect(nameFault(name)).toBeUndefined();
    },
  );

  test.each([
    "Al",
    "a".repeat(21),
    "Bob1",
    "Bo b",
    "Bo\u200bb",
    "Bob\u034f",
    "Bob\u3164",
    "B\u043eb",
    "all",
    "Bo\u0301\u0301\u0301\u0301b",
  ])("cannot be %j", (name) => {
    expect(nameFault(name)).toBeDefined();
  });

  test.each([
    ["Bob", "bOB"],
    ["Zoë", "ZOE\u0308"],
    ["Straße", "STRASSE"],
    ["Bob", "Ｂｏｂ"],
  ])("%s is the same as %s", (one, other) => {
    expect(foldName(one)).toBe(foldName(other));
  });
});

test("the newest connection gets the body, and the older one is told and closed", async () => {
  const { game, ada } = await scene();
  const older = ada.session;
  await game.join("Ada");
  expect(older.events.slice(-2)).toMatchObject([
    { spans: [expect.stringContaining("somewhere else")] },
    { type: "bye", reason: "replaced" },
  ]);
  expect([older.connected, named(game, "Ada").length]).toEqual([false, 1]);
  expect(await ada.type("get hat")).toBe("You take a straw hat.");
});

test("a body stays for the grace time, then leaves the world and memory, and comes back whole", async () => {
  const { game, ada } = await scene(
    TOWER,
    {},
    { limits: { linkDeadSeconds: 10, idleUnloadSeconds: 5 } },
  );
  const bob = await game.join("Bob");
  await ada.type("get hat", "wear hat", "up");
  await bob.type("up");
  await ada.disconnect();
  await game.tick(8);
  expect(await bob.type("look")).toContain("Ada (away)");

  await game.join("Ada");
  await game.tick();
  await ada.disconnect();
  await game.tick(8);
  expect(bob.read()).toBe("Ada is back.\nAda has lost their connection.");
  await game.tick(20);
  expect(bob.read()).toBe("Ada has left the world.");
  expect([...named(game, "Ada"), ...named(game, "a straw hat")]).toEqual([]);

  await game.join("Ada");
  expect([ada.thing.parent?.name, namesIn(ada.thing), await ada.type("eq")]).toEqual([
    "Gallery",
    ["a straw hat"],
    "Head: a straw hat",
  ]);
});

test("a character cannot be destroyed, even along with their room", async () => {
  const { game, ada } = await scene();
  await ada.disconnect();
  await expect(game.turn(() => game.room("tower/hall").destroy())).rejects.toThrow(
    /cannot be destroyed/,
  );
  expect(ada.thing.parent?.exists).toBe(true);
});

test("say reaches the room, tell reaches one player, and who lists them all", async () => {
  const { game, ada } = await scene();
  const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
  await cyd.type("up");
  bob.read();
  await ada.type("say Hello", "emote nods", "tell CYD psst");
  expect([bob.read(), cyd.read()]).toEqual([
    'Ada says, "Hello"\nAda nods.',
    'Ada tells you, "psst"',
  ]);
  expect(await ada.type("who")).toBe("3 players are here: Ada, Bob and Cyd.");
});

test.each(["say", "emote", "tell bob"])(
  "what is typed after %s reaches others as harmless text",
  async (verb) => {
    const { game, ada } = await scene();
    const bob = await game.join("Bob");
    bob.read();
    await ada.type(`${verb} \x1b[2J\x1b[31mred\x07\0\u202e\ud800\r\nRoot says <b>\`quit\`</b>`);
    expect(bob.read()).toMatch(/^Ada [^\n]*red {2}Root says <b>`quit`<\/b>/);
    expect(JSON.stringify(bob.last("text"))).not.toMatch(/\\u|\\[nr]|\u202e|"command":"quit"/);
  },
);
