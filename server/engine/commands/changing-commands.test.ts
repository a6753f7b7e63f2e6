import {
  defineBehavior,
  defineCommand,
  hasFlag,
  type Module,
  needsArgs,
  refuse,
  setFlag,
  text,
  the,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { scene, theOne } from "../../test-support/scenes.ts";

const MILL = `
area: mill
start: yard
rooms:
  yard:
    name: Yard
    exits: { north: loft }
    contents: [{ kind: item, name: a sack }, { kind: item, name: a whistle }]
  loft:
    name: Loft
    contents:
      - { kind: fixture, name: a red lever }
      - { kind: fixture, name: a blue lever }
`;

describe("a wrapper", () => {
  test("runs under every name of its command, outermost from the last module", async () => {
    const noting = (note: string): Module => ({
      around: {
        get({ actor }, next) {
          actor.tell(note);
          next();
        },
      },
    });
    const { ada } = await scene(MILL, { uses: [noting("First."), noting("Second.")] });
    expect(await ada.type("pick up sack")).toBe("Second.\nFirst.\nYou take a sack.");
    expect(await ada.type("help take")).toContain("Picks something up.");
  });

  test("comes after the guards, which also judge arguments that it changes", async () => {
    const { ada } = await scene(MILL, {
      around: {
        say: (context, next) => next({ ...context, args: context.args.replace(/\w/g, "") }),
      },
    });
    expect(await ada.type("say", "say word", "say what?")).toBe(
      'Say what?\nSay what?\nYou say, "?"',
    );
  });

  test("holds for the commands that are other ways to say the same", async () => {
    const { ada } = await scene(MILL, {
      around: { north: () => refuse("Too steep."), say: () => refuse("Hush.") },
    });
    expect(await ada.type("go north", "hello")).toBe("Too steep.\nHush.");
  });

  test("of look also shapes the view on arrival and at login", async () => {
    const { ada } = await scene(MILL, {
      around: {
        look({ actor, args }, next) {
          next();
          if (args === "") actor.tell("It is raining.");
        },
      },
    });
    expect(ada.read()).toMatch(/Yard[\s\S]*It is raining/);
    expect(await ada.type("north")).toMatch(/Loft[\s\S]*It is raining/);
  });

  test("of look that refuses undoes no move, and keeps the room from the client", async () => {
    const { game, ada } = await scene(MILL, {
      around: { look: ({ room }, next) => (room.name === "Loft" ? refuse("Too dark.") : next()) },
    });
    const bob = await game.join("Bob");
    const before = ada.events.length;
    expect(await ada.type("north")).toBe("Too dark.");
    await game.turn(() => theOne(game, "a sack").placeIn(game.room("mill/loft")));
    expect(ada.thing.parent?.name).toBe("Loft");
    expect(JSON.stringify(ada.events.slice(before))).not.toMatch(/Loft|lever|sack/);
    expect(ada.last("room")).toMatchObject({ unseen: true });

    await ada.type("south");
    await bob.type("get whistle");
    expect(ada.last("contents")?.removed).toEqual([theOne(game, "a whistle").id]);
  });

  test.each([
    [(_, next) => next("sack"), /next\(\{ args/],
    [({ room }, next) => next({ actor: room, args: "sack" }), /only the arguments/],
    [async (_, next) => next(), /cannot be async/],
  ])("that is written wrongly costs one turn, and names the cure", async (get, cure) => {
    const { game, ada } = await scene(MILL, { around: { get } }, { expectErrors: true });
    expect(await ada.type("get sack", "i")).toMatch(/went wrong.*\nYou are carrying nothing/);
    expect(String(game.errors[0])).toMatch(cure);
  });
});

test("a removed command is gone under all its names, with its help and its wrappers", async () => {
  const { ada } = await scene(MILL, {
    uses: [{ around: { emote: (_, next) => next() } }],
    withoutCommands: ["emote"],
  });
  expect(await ada.type("emote waves", "me waves")).toMatch(
    /no command "emote".*\n.*no command "me"/,
  );
  expect(await ada.type("help")).not.toContain("emote");
  expect(ada.last("verbs")?.verbs).not.toContain("emote");
});

test.each([
  [{ around: { lok() {} } }, /`around` names "lok".*Did you mean "look"/],
  [{ around: { look: {} } }, /`around.look` is no function/],
  [{ withoutCommands: ["bern"] }, /`withoutCommands` names "bern".*Did you mean "burn"/],
  [{ withoutCommands: ["read"] }, /only another verb for "look"/],
  [{ commands: [{ name: "x", help: "", run() {}, offeredBy: "fixtur" }] }, /"fixtur".*Name a kind/],
  [{ withoutCommands: "burn" }, /is no list/],
  [
    { commands: [{ name: "x", help: "", run() {}, offeredBy: defineBehavior({ name: "stray" }) }] },
    /"stray".*`behaviors`/,
  ],
])("%j fails at start", async (module, message) => {
  await expect(scene(MILL, module)).rejects.toThrow(message);
});

describe("a command that a Thing offers", () => {
  const Whistle = defineBehavior({ name: "whistle" });
  const blow = defineCommand({
    name: "blow",
    help: "Blows it.",
    offeredBy: Whistle,
    run: ({ actor }) => actor.tell("Peep!"),
  });
  const pull = defineCommand({
    name: "pull",
    help: "Pulls a lever.",
    offeredBy: "fixture",
    guards: [needsArgs("Pull what?")],
    run: ({ actor, source }) => actor.tell(text`You pull ${the(source)}.`),
  });

  async function mill(module: Module = {}) {
    const { game, ada } = await scene(MILL, {
      behaviors: [Whistle],
      commands: [blow, pull],
      ...module,
    });
    await game.turn(() => void theOne(game, "a whistle").attach(Whistle, {}));
    return { game, ada };
  }

  test("exists only beside it or with it in hand, as help and completion know", async () => {
    const { ada } = await mill();
    expect(ada.last("verbs")?.verbs).toContain("blow");
    expect(await ada.type("blo", "help blow")).toBe("Peep!\nblow\nBlows it.");
    await ada.type("north");
    expect(await ada.type("blow")).toMatch(/^There is no command "blow"/);
    expect(await ada.type("help")).not.toContain("blow");
    expect(ada.last("verbs")?.verbs).not.toContain("blow");
    expect(await ada.type("south", "get whistle", "north", "blow")).toContain("Peep!");
  });

  test("goes to the one that the line names, or else the first", async () => {
    const { ada } = await mill();
    await ada.type("north");
    expect(
      await ada.type("pull blue lever", "pull 2.lever", "pull hard on the blue one", "pull away"),
    ).toBe(
      ["blue", "blue", "blue", "red"].map((colour) => `You pull the ${colour} lever.`).join("\n"),
    );
  });

  test("hides another of its verb only while it is there, and a room can offer one", async () => {
    const hushed = defineCommand({
      name: "say",
      help: "",
      offeredBy: Whistle,
      run: () => refuse("Hush."),
    });
    const { game, ada } = await scene(MILL, { behaviors: [Whistle], commands: [hushed] });
    await game.turn(() => void game.room("mill/loft").attach(Whistle, {}));
    expect(await ada.type("say Hi")).toBe('You say, "Hi"');
    expect(await ada.type("north", "say Hi")).toMatch(/Hush\.$/);
  });

  test("is not offered by what cannot be seen", async () => {
    const { game, ada } = await mill({
      perception: { canSee: (_, thing) => !hasFlag(thing, "hidden") },
    });
    await game.turn(() => setFlag(theOne(game, "a whistle"), "hidden"));
    expect(await ada.type("blow")).toMatch(/^There is no command "blow"/);
    expect(ada.last("verbs")?.verbs).not.toContain("blow");
  });
});
