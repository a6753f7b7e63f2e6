import {
  act,
  announce,
  canSee,
  clearFlag,
  create,
  defineBehavior,
  defineCollection,
  defineCommand,
  flagValue,
  hasFlag,
  type Module,
  Passing,
  refreshViews,
  refuse,
  roomByKey,
  setFlag,
  share,
  showRoom,
  text,
  the,
  Viewing,
} from "hearthwild";
import { describe, expect, test, vi } from "vitest";
import { scene, theOne } from "../../test-support/scenes.ts";

const HOUSE = `
area: house
name: The House
start: hall
rooms:
  hall:
    name: Hall
    description: Portraits line the walls.
    exits: { north: study, down: { to: vault, door: { name: a trapdoor, closed: true } } }
    contents:
      - { kind: item, name: a ruby, keywords: [ruby, gem], presence: A ruby glints on the floor. }
      - { kind: item, name: a casket, behaviors: { container: {} }, contents: [{ kind: item, name: a pearl }] }
      - kind: human
        name: a butler
        behaviors: { npc: {} }
        events: [{ on: heard, call: say, with: { text: "Quite so, {actor}." } }]
  study: { name: Study, description: Books everywhere. }
  vault: { name: Vault }
`;

/** The flag `hidden` hides a Thing from all but those with `keen`, and `as=NAME` disguises it likewise. */
const senses: Module = {
  perception: {
    canSee: (viewer, thing) => !hasFlag(thing, "hidden") || hasFlag(viewer, "keen"),
    nameFor: (viewer, thing) =>
      viewer === thing || hasFlag(viewer, "keen")
        ? undefined
        : flagValue(thing, "as")?.toString().replaceAll("_", " "),
  },
};

async function house(module: Module = {}) {
  const { game, ada } = await scene(HOUSE, { uses: [senses], ...module });
  const [bob, cy] = [await game.join("Bob"), await game.join("Cyril")];
  const flag = (name: string, value: string) => game.turn(() => setFlag(theOne(game, name), value));
  await flag("Cyril", "keen");
  /** All that Ada is sent while something happens. */
  const sentDuring = async (deed: () => Promise<unknown>) => {
    const before = ada.events.length;
    await deed();
    return JSON.stringify(ada.events.slice(before));
  };
  return { game, ada, bob, cy, flag, sentDuring };
}

describe("what is hidden", () => {
  test("leaves the pane at once, the room's text and the matcher, and comes back", async () => {
    const { game, ada, cy, flag } = await house();
    const ruby = theOne(game, "a ruby");
    await flag("a ruby", "hidden");
    expect(ada.last("contents")).toMatchObject({ added: [], removed: [ruby.id] });
    expect(await ada.type("look")).not.toContain("ruby");
    expect(await ada.type("get rubi")).toBe("You see no rubi here.");
    expect(await ada.type(`get #${ruby.id}`)).toBe("You see no such thing here.");
    expect(await cy.type("look")).toContain("A ruby glints");

    await game.turn(() => clearFlag(ruby, "hidden"));
    expect(ada.last("contents")?.added).toEqual([
      { id: ruby.id, name: "a ruby", category: "item", verbs: ["get"] },
    ]);
  });

  test("is something in another's deed, and is not counted in a container or a pack", async () => {
    const { game, ada, cy, flag } = await house();
    await flag("a pearl", "hidden");
    expect(await ada.type("look casket")).toContain("It is empty.");
    await cy.type("get pearl from casket");
    expect(ada.read()).toBe("Cyril takes something from the casket.");
    await game.turn(() => theOne(game, "a pearl").placeIn(ada.thing));
    expect(ada.last("inventory")?.items).toEqual([]);
  });

  test("is not shown when it is shared into the room", async () => {
    const { game, flag, sentDuring } = await house();
    const pearl = theOne(game, "a pearl");
    await flag("a pearl", "hidden");
    await game.turn(() => pearl.placeIn(game.room("house/study")));
    const sent = await sentDuring(() => game.turn(() => share(pearl, [game.room("house/hall")])));
    expect(sent).toBe("[]");
  });

  test("is not named when a builder destroys it", async () => {
    const { game, flag, sentDuring } = await house();
    const cy = await game.join("Cyril", { role: "admin" });
    await flag("a ruby", "hidden");
    expect(await sentDuring(() => cy.type("@destroy ruby"))).toBe("[]");
    expect(await sentDuring(() => cy.type("@destroy casket"))).toContain("unmakes");
  });

  test("comes, goes and acts unseen, but is heard as someone", async () => {
    const { ada, bob, cy, flag } = await house();
    await flag("Bob", "hidden");
    ada.read();
    await bob.type("north", "south", "emote grins", "get casket");
    expect(ada.read()).toBe("");
    expect(cy.read()).toContain("Bob arrives from the north.");
    await bob.type("say Boo", "tell ada Psst", "chat Hi");
    expect(ada.read().split("\n")).toEqual([
      'Someone says, "Boo"',
      'A butler says, "Quite so, someone."',
      'Someone tells you, "Psst"',
      "[chat] someone: Hi",
    ]);
    expect(await ada.type("reply Who?")).toBe('You tell someone, "Who?"');
    expect(await ada.type("who")).toBe("2 players are here: Ada and Cyril.");
    expect(await ada.type("tell bob Hi")).toBe("Nobody by that name is playing.");
  });

  test("is no way out that can be seen, though it can be taken", async () => {
    const { game, ada, flag } = await house();
    const north = game.room("house/hall").children.find(({ origin }) => origin?.endsWith("north"));
    await game.turn(() => setFlag(north, "hidden"));
    await flag("a trapdoor", "hidden");
    expect(ada.last("exits")?.exits).toEqual([{ direction: "down", to: expect.any(String) }]);
    expect(await ada.type("exits")).toBe("down: unknown ground");
    expect(await ada.type("look north")).toBe("There is no exit that way.");
    expect(await ada.type("down")).toBe("Something bars your way.");
    expect(await ada.type("map")).not.toContain("|");
    expect(await ada.type("north")).toContain("Study");
  });

  test("is, as a room, on no screen and no map until it is lit", async () => {
    const { game, ada, flag, sentDuring } = await house();
    const study = game.room("house/study");
    await flag("Study", "hidden");
    const sent = await sentDuring(async () => {
      await ada.type("look", "exits", "look north", "map", "north", "look", "map");
    });
    expect(sent).not.toMatch(new RegExp(`Study|Books|${study.id}`));
    expect(ada.last("room")).toMatchObject({ id: "", name: "Somewhere", unseen: true });
    const again = await game.join("Ada");
    expect(JSON.stringify(again.events)).not.toContain("Study");
    await game.turn(() => clearFlag(study, "hidden"));
    expect(again.last("room")).toMatchObject({ id: study.id, name: "Study" });
    await again.type("south");
    const later = await game.join("Ada");
    expect(later.last("map")?.rooms.map(({ name }) => name)).toContain("Study");
  });
});

describe("a disguise", () => {
  test("holds in text, links, panes and who, and answers to nothing but itself", async () => {
    const { ada, bob, cy, flag, sentDuring } = await house();
    const sent = await sentDuring(async () => {
      await flag("Bob", "as=a_masked_figure");
      await bob.type("say Hello", "get ruby", "north", "south", "tell ada Hi", "chat Hi");
      await ada.type("look", "look figure", "look figure's nose", "who", "reply Hm", "chat");
      await ada.type("talk to figure", "ignore figure", "ignore", "channels who chat");
    });
    expect(sent).not.toContain("Bob");
    expect(sent).toContain(
      '{"text":"A masked figure","style":"player","command":"look a masked figure"}',
    );
    expect(await ada.type("look bob")).toBe("You see no bob here.");
    expect(await ada.type("who bo")).toBe("Nobody by that name is playing.");
    expect(await ada.type("who")).toBe("3 players are here: a masked figure, Ada and Cyril.");
    expect(cy.read()).toContain('Bob says, "Hello"');
  });

  test("is not given away by a channel's history once it is off", async () => {
    const { game, ada, bob, flag } = await house();
    await flag("Bob", "as=a_masked_figure");
    await bob.type("chat It was I");
    await game.turn(() => clearFlag(bob.thing, "as"));
    expect(await ada.type("chat")).toMatch(/^\[chat\] someone: It was I/);
  });

  test("is not given away by a reply once it is off", async () => {
    const { game, ada, bob, flag } = await house();
    await flag("Bob", "as=a_masked_figure");
    await bob.type("tell ada Psst");
    await game.turn(() => clearFlag(bob.thing, "as"));
    expect(await ada.type("reply Who?")).toBe('You tell a masked figure, "Who?"');
  });

  test("keeps back what a Thing is made of, and its parts", async () => {
    const { game, ada, flag } = await house();
    await game.turn(
      () =>
        void create("item", game.room("house/hall"), {
          name: "a doll",
          material: "wax",
          parts: { head: { description: "It is cracked." } },
        }),
    );
    expect(await ada.type("look doll", "look doll's head")).toMatch(
      /wax[\s\S]*Parts[\s\S]*cracked/,
    );
    await flag("a doll", "as=a_bundle");
    expect(await ada.type("look bundle", "look bundle's head")).not.toMatch(/wax|Parts|cracked/);
  });

  test("replaces an item's keywords and the sentence of its presence", async () => {
    const { ada, flag } = await house();
    await flag("a ruby", "as=a_pebble");
    expect(await ada.type("look")).toContain("You see a pebble, a casket");
    expect(await ada.type("get gem")).toBe("You see no gem here.");
    expect(await ada.type("get pebble")).toBe("You take a pebble.");
    expect(ada.last("inventory")?.items).toMatchObject([{ name: "a pebble" }]);
  });
});

describe("a game's own words", () => {
  test("reach each viewer as theirs through refuse, cancel, a guard and a dialog", async () => {
    const bob = ({ world }) => world.things.playedIn(roomByKey(world, "house/hall"))[1];
    const { ada, flag } = await house({
      commands: [
        defineCommand({
          name: "no",
          help: "",
          run: (context) => refuse(text`${bob(context)} objects.`),
        }),
        defineCommand({
          name: "guarded",
          help: "",
          guards: [(context) => text`Ask ${bob(context)}.`],
          run() {},
        }),
        defineCommand({
          name: "later",
          help: "",
          run: (context) =>
            context.converse(async ({ say }) => say(text`Mind ${the(bob(context))}.`)),
        }),
      ],
      listen: (on) =>
        on(Passing, ({ mover, cancel }) => cancel(text`${bob(mover)} is in the way.`)),
    });
    await flag("Bob", "as=a_masked_figure");
    expect((await ada.type("no", "guarded", "later", "north")).split("\n")).toEqual([
      "A masked figure objects.",
      "Ask a masked figure.",
      "Mind the masked figure.",
      "A masked figure is in the way.",
    ]);
  });

  test("keep the name that a Thing had when they were put together", async () => {
    const { game, ada } = await house();
    await game.turn(() => {
      const ruby = theOne(game, "a ruby");
      const before = the(ruby);
      ruby.name = "a coal";
      announce(ruby.parent, text`${before} becomes ${ruby}.`);
    });
    expect(ada.read()).toContain("The ruby becomes a coal.");
  });
});

test("every module must agree to a sight, and the last name that is given wins", async () => {
  const { game, ada } = await scene(HOUSE, {
    uses: [
      {
        perception: {
          canSee: (_, { name }) => name !== "a ruby",
          nameFor: (_, { name }) => (/casket|butler/.test(name) ? "a shape" : undefined),
        },
      },
      {
        perception: {
          canSee: () => true,
          nameFor: (_, { name }) => (name === "a butler" ? "Jeeves" : undefined),
        },
      },
      {
        perception: {
          descriptionFor: (_, { name }) => (name === "Hall" ? "It is dim." : undefined),
        },
      },
    ],
  });
  expect(await ada.type("look")).toContain("Hall\nIt is dim.\nYou see a shape and Jeeves.");
  expect(canSee(ada.thing, theOne(game, "a ruby"))).toBe(false);
});

test("viewers who perceive alike share one serialised frame", async () => {
  const { game, ada, bob, cy, flag } = await house();
  const viewers = [ada, cy, await game.join("Dora"), await game.join("Emil")];
  await flag("Dora", "keen");
  await flag("Bob", "as=a_masked_figure");
  const sends = viewers.map(({ session }) => vi.spyOn(session, "send"));
  await game.turn(() => act(bob.thing, "You bow.", text`${bob.thing} bows.`));
  const [toAda, toCy, toDora, toEmil] = sends.map(({ mock }) => mock.calls[0][0][0]);
  expect(toAda).toBe(toEmil);
  expect(toCy).toBe(toDora);
  expect(toAda).not.toBe(toCy);
});

test("sight that hangs on something else is refreshed on request", async () => {
  let isNight = false;
  const { game, ada } = await scene(HOUSE, { perception: { canSee: () => !isNight } });
  isNight = true;
  await game.turn(() => refreshViews(ada.thing));
  expect(ada.last("room")).toMatchObject({ unseen: true, contents: [], exits: [] });
});

const onlyOfRuby =
  (answer) =>
  (_, { name }) =>
    name === "a ruby" ? answer() : undefined;

test.each([
  [{ nameFor: onlyOfRuby(() => 7) }, /must return a string/],
  [{ canSee: onlyOfRuby(async () => true) }, /cannot be async/],
  [{ canSee: onlyOfRuby(() => refuse("No.")) }, /No\./],
  [{ nameFor: onlyOfRuby(() => undefined.name) }, /of undefined/],
])(
  "a hook that fails is logged once, gives nothing away, and locks nobody out",
  async (perception, fault) => {
    const { game, ada } = await scene(HOUSE, { perception }, { expectErrors: true });
    const bob = await game.join("Bob");
    expect(await ada.type("look")).toContain("a casket");
    await bob.disconnect();
    expect(bob.thing.isPlayed).toBe(false);
    expect(JSON.stringify(ada.events)).not.toContain("ruby");
    expect(game.errors.map(String)).toEqual([expect.stringMatching(fault)]);
  },
);

test("a hook that has nothing to say may give undefined, or for a name anything empty", async () => {
  const names = [null, false, ""].map((answer) => ({ perception: { nameFor: () => answer } }));
  const { ada } = await scene(HOUSE, { uses: names, perception: { canSee() {} } });
  expect(await ada.type("look")).toContain("You see a casket and a butler.");
});

test("a hook may wait for a load", async () => {
  const Secrets = defineCollection<boolean>("secrets");
  const canSee = ({ world }, { name }) => !world.records(Secrets).get(name);
  const { game, ada } = await scene(HOUSE, { perception: { canSee } });
  await game.turn((world) => world.records(Secrets).set("a ruby", true));
  await game.restart();
  expect(await ada.type("look")).toMatch(/walls\.\nYou see a casket/);
});

test("a misspelt hook fails at start", async () => {
  await expect(scene(HOUSE, { perception: { cansee: () => true } })).rejects.toThrow(
    /Did you mean "canSee"/,
  );
});

describe("showing a room", () => {
  test("from elsewhere is text alone, with no exit to click", async () => {
    const { game, ada, sentDuring } = await house();
    const sent = await sentDuring(() =>
      game.turn(() => showRoom(ada.thing, game.room("house/study"))),
    );
    expect(sent).toContain("Books everywhere.");
    expect(sent).not.toMatch(/"type":"room"|"command"/);
  });

  test("that is unseen shows nothing of what is in it", async () => {
    const { game, ada, bob, flag } = await house();
    await bob.type("north");
    await flag("Study", "hidden");
    ada.read();
    await game.turn(() => showRoom(ada.thing, game.room("house/study")));
    expect(ada.read()).not.toContain("Bob");
  });

  test("lets the room and what is seen in it add a paragraph before the exits", async () => {
    const Glow = defineBehavior({
      name: "glow",
      listen: (on) => on(Viewing, ({ thing }, { add }) => add(text`${the(thing)} glows.`)),
    });
    const { game, ada, flag } = await house({ behaviors: [Glow] });
    await game.turn(() => void theOne(game, "a ruby").attach(Glow, {}));
    expect(await ada.type("look")).toMatch(/The ruby glows\.\nExits/);
    await flag("a ruby", "hidden");
    expect(await ada.type("look")).not.toContain("glows");
  });
});
