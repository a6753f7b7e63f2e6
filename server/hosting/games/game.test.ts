import {
  attribute,
  chainOf,
  defineBehavior,
  defineCommand,
  defineGame,
  defineHandler,
  definitionsIn,
  Examined,
  hasFlag,
  z,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { Combatant, goldOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { plainGame, scene, yard } from "../../test-support/scenes.ts";

describe("a kind with the name of an earlier one", () => {
  const Thirst = defineBehavior({ name: "thirst" });
  async function playerOf(player, uses = []) {
    const game = defineGame({
      name: "dunes",
      uses: [basic, ...uses],
      behaviors: [Thirst],
      kinds: { player },
    });
    return (await (await startTestGame({ game, yaml: yard("") })).join("Ada")).thing;
  }

  test("adds to it, field by field", async () => {
    const ada = await playerOf({ behaviors: { thirst: {}, combatant: { health: 9 } } });
    expect([ada.has(Thirst), ada.is("human"), goldOf(ada)]).toEqual([true, true, 10]);
    expect(ada.require(Combatant).state).toMatchObject({ health: 9, accuracy: 5 });
  });

  test("adds to what other modules added, and may take away", async () => {
    const earlier = {
      flags: ["first"],
      attributes: { weight: 3 },
      behaviors: { thirst: {} },
      events: [{ on: "heard", call: "stop", prepend: true }],
    };
    const ada = await playerOf(
      {
        flags: ["second"],
        behaviors: { thirst: false },
        events: [{ on: "heard", call: "say", with: { text: "Eh?" }, prepend: true }],
      },
      [{ kinds: { player: earlier } }],
    );
    expect([hasFlag(ada, "first"), hasFlag(ada, "second"), ada.has(Thirst)]).toEqual([
      true,
      true,
      false,
    ]);
    expect(attribute(ada, "weight")).toBe(3);
    expect(chainOf(ada, "heard").map(({ call }) => call)).toEqual(["say", "stop"]);
  });

  test("reaches characters that were saved before", async () => {
    const game = await startTestGame({ game: basic, yaml: yard("") });
    const ada = await game.join("Ada");
    const kinds = { player: { behaviors: { thirst: {} } } };
    await game.restart({
      game: defineGame({ name: "basic", uses: [basic], behaviors: [Thirst], kinds }),
    });
    expect([ada.thing.has(Thirst), goldOf(ada.thing)]).toEqual([true, 10]);
  });

  test("replaces it if it says what it is", async () => {
    const ada = await playerOf({ is: "human", behaviors: { purse: {} } });
    expect(ada.has(Combatant)).toBe(false);
  });
});

test("a game reads its own sections, as the files now have them", async () => {
  const Songs = {
    name: "song",
    section: "songs",
    schema: z.object({ verses: z.int().default(1) }),
  };
  const { game } = await scene(yard("", "songs: { dirge: {} }"), { definitionTypes: [Songs] });
  expect([...definitionsIn(game.world, Songs)]).toEqual([["t/dirge", { verses: 1 }]]);
  await game.reload(yard("", "songs: { dirge: { verses: 9 } }"));
  expect(definitionsIn(game.world, Songs).get("t/dirge")).toEqual({ verses: 9 });
  expect(() => definitionsIn(game.world, { ...Songs, name: "tale" })).toThrow("`definitionTypes`");
});

test.each([
  [() => plainGame({ behaviours: [] }), 'Did you mean "behaviors"?'],
  [() => plainGame({ uses: [{ comands: [] }] }), 'Did you mean "commands"?'],
  [() => plainGame({ uses: [basic, undefined] }), "Entry 2 of `uses` is undefined."],
  [() => defineBehavior({ name: "bell", state: z.object({}) }), "no `z.object` around them"],
  [() => defineHandler({ name: "toll", args: { times: 3 } }), '"toll" are not a plain object'],
])("a slip in a definition is named: %#", (define, message) => {
  expect(define).toThrow(message);
});

describe("an async function fails its turn, and changes nothing later", () => {
  async function rename(thing) {
    thing.name = "before";
    await undefined;
    thing.name = "after";
  }
  const bell = (definition) => ({ behaviors: [defineBehavior({ name: "bell", ...definition })] });
  const slow = (self) => rename(self.thing);

  test.each([
    [
      "a command",
      "",
      {
        commands: [
          defineCommand({ name: "look", help: "", run: ({ room }) => rename(room.children[0]) }),
        ],
      },
    ],
    ["a module's listener", "", { listen: (on) => on(Examined, ({ thing }) => rename(thing)) }],
    [
      "a behavior's listener",
      "behaviors: { bell: {} }",
      bell({ listen: (on) => on(Examined, slow) }),
    ],
    ["a hook", "behaviors: { bell: {} }", bell({ tick: slow })],
    [
      "a timer",
      "behaviors: { bell: {} }",
      bell({ created: (self) => self.schedule("slow", 1), timers: { slow } }),
    ],
    [
      "a handler",
      "events: [{ on: examined, call: slow }]",
      { handlers: [defineHandler({ name: "slow", summary: "", run: ({ self }) => rename(self) })] },
    ],
  ])("%s", async (_, fields, module) => {
    const yaml = yard(`{ kind: item, name: a bell, ${fields} }`);
    const { game, ada } = await scene(yaml, module, { expectErrors: true });
    await ada.type("look bell");
    await game.tick(1);
    expect(String(game.errors[0])).toContain("A turn cannot be async");
    expect(game.room("t/yard").children[0].name).toBe("a bell");
  });
});
