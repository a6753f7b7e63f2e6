import {
  Arrived,
  bind,
  Container,
  contentsOfPart,
  create,
  createInstance,
  defineBehavior,
  defineEvent,
  defineTrigger,
  discardInstance,
  Examined,
  flagsOf,
  type Module,
  move,
  moveIntoPart,
  type Part,
  partAt,
  roomIn,
  Wandering,
  z,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { checkSources } from "../../content/read-world.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { builtIn } from "../../staff/built-in.ts";
import {
  expectToSurviveRestart,
  namesIn,
  plainGame,
  scene,
  storedRows,
  theOne,
  yard,
} from "../../test-support/scenes.ts";
import { IDLE_TICKS, inMemoryNow, onTheRoad, road } from "../areas/test-support/road.ts";

const glintDefinition = {
  name: "glint",
  state: { looks: z.int().default(0), hue: z.string().default("red") },
};
const Glint = defineBehavior({
  ...glintDefinition,
  listen(on) {
    on(Examined, (self, { actor }) => {
      self.update({ looks: self.state.looks + 1 });
      self.schedule("dim", 100);
      actor.tell(`The ${self.part?.label} glints ${self.state.hue} (${self.state.looks}).`);
    });
    on(Arrived, ({ part }, { mover }) => mover.tell(`The ${part?.label} follows you.`));
  },
  timers: { dim: (self) => self.update({ hue: "dull" }) },
});
const Twitch = defineBehavior({
  name: "twitch",
  state: { count: z.int().default(0) },
  tick: (self) => self.update({ count: self.state.count + 1 }),
});
const MODULE: Module = { behaviors: [Glint, Twitch] };

const STATUE = `kinds:
  statue:
    is: fixture
    parts:
      left-eye: { behaviors: { glint: {} } }
      right-eye: { behaviors: { glint: { hue: green } } }
      nose: {}
`;

async function start(kinds: string, contents = "statue", module = MODULE) {
  const yamlOf = (text: string) => `${yard(contents, text)}    exits: { east: lane }\n  lane: {}\n`;
  const { game, ada } = await scene(yamlOf(kinds), module, { expectErrors: true });
  const part = (path: string, owner = "a statue") => partAt(theOne(game, owner), path) as Part;
  const restart = async () => {
    await expectToSurviveRestart(game);
    await game.join("Ada");
  };
  return { game, ada, part, restart, yamlOf };
}

describe("a behavior on a part", () => {
  test("hears, and costs no instance and no stored state until it changes", async () => {
    const { game, ada, part, restart } = await start(STATUE);
    const stored = () => storedRows(game).find(({ kind }) => kind === "t/statue")?.behaviors;
    expect(await ada.type("east", "west")).toMatch(
      /left eye follows you.\nThe right eye follows you.$/,
    );
    expect(await ada.type("look statue", "look statue's nose")).not.toContain("glints");
    expect([theOne(game, "a statue").state.behaviors.parts, stored()]).toEqual([undefined, []]);

    expect(await ada.type("look statue's left eye")).toMatch(/left eye glints red \(1\).$/);
    expect(stored()).toMatchObject([{ name: "glint", part: "left-eye", own: ["looks"] }]);
    await restart();
    expect(await ada.type("look left eye", "look right eye")).toMatch(
      /red \(2\)[\s\S]*green \(1\).$/,
    );
    expect([part("nose").has(Glint), part("nose").owner.has(Glint)]).toEqual([false, false]);
  });

  test("is one behavior through any number of handles, and rolls back with its turn", async () => {
    const { game, part } = await start(STATUE);
    const [first, second] = [part("left-eye").require(Glint), part("left-eye").require(Glint)];
    const failing = game.turn(() => {
      first.update({ looks: 5 });
      second.update({ looks: -0.5 });
    });
    await expect(failing).rejects.toThrow("Cannot set glint.looks");
    expect(first.state.looks).toBe(0);
    await game.turn(() => {
      first.update({ looks: 1 });
      second.update({ hue: "blue" });
    });
    expect([first.state, second.state]).toEqual(Array(2).fill({ looks: 1, hue: "blue" }));
  });

  test("has timers that fire after a restart, with its area unloaded", async () => {
    const files = road({ a: {}, b: {}, c: { top: STATUE, rooms: { 5: "contents: [statue]" } } });
    const { game, ada } = await onTheRoad(files, MODULE);
    await game.turn(() => move(ada.thing, game.room("c/r5")));
    await ada.type("look statue's left eye");
    await game.turn(() => move(ada.thing, game.room("a/r0")));
    await game.tick(IDLE_TICKS);
    expect(inMemoryNow(game)).toEqual(["a"]);
    await game.restart();
    await game.tick(40);
    const row = storedRows(game).find(({ kind }) => kind === "c/statue");
    expect(row?.behaviors).toMatchObject([{ part: "left-eye", state: { hue: "dull" } }]);
  });

  test("can be attached and detached in code, and ticks", async () => {
    const { game, ada, part, restart } = await start(STATUE);
    await game.turn(() => part("nose").attach(Twitch));
    await game.turn(() => part("nose").owner.detach(part("left-eye").require(Glint)));
    await game.tick(2);
    await restart();
    await game.tick(1);
    expect(part("nose").require(Twitch).state.count).toBe(3);
    expect(await ada.type("look statue's left eye")).not.toContain("glints");
    await expect(game.turn(() => part("nose").attach(Wandering))).rejects.toThrow(
      "for whole Things",
    );
    await game.turn(() => part("nose").owner.destroy());
    await game.tick(1);
    expect(game.errors).toEqual([]);
  });

  test("follows its kind but for what play has changed, and outlasts the loss of its part", async () => {
    const { game, ada, part, restart, yamlOf } = await start(STATUE);
    await ada.type("look statue's right eye");
    await game.reload(yamlOf(STATUE.replace(/.*right-eye.*\n/, "")));
    await restart();
    await game.tick(101);
    await game.reload(
      yamlOf(
        STATUE.replace("green", "amber").replace("nose: {}", "nose: { behaviors: { twitch: {} } }"),
      ),
    );
    expect(part("right-eye").require(Glint).state).toEqual({ looks: 1, hue: "amber" });
    await game.tick(1);
    expect(part("right-eye").require(Glint).state.hue).toBe("dull");
    expect(part("nose").require(Twitch).state.count).toBe(1);
  });

  test("is renamed and upgraded as one on a Thing is", async () => {
    const { game, ada, part, yamlOf } = await start(STATUE);
    await ada.type("look statue's left eye");
    const Gleam = defineBehavior({
      name: "gleam",
      was: "glint",
      state: { hue: z.string().default("red"), seen: z.int().default(0) },
      upgrades: [({ looks, hue }: { looks: number; hue: string }) => ({ hue, seen: looks })],
    });
    await game.restart({
      game: plainGame({ behaviors: [Gleam] }),
      yaml: yamlOf(STATUE.replaceAll("glint", "gleam")),
    });
    expect(part("left-eye").require(Gleam).state).toEqual({ hue: "red", seen: 1 });
  });

  test("is put back when its owner leaves a draft", async () => {
    const files = {
      "t.yaml": `${yard("")}    exits: { east: d/den }\n`,
      "d.yaml": "area: d\ndraft: true\nrooms: { den: {} }",
    };
    const { game } = await scene(files, MODULE);
    const bea = await game.join("Bea", { role: "builder" });
    const nose = () => partAt(bea.thing, "head/face/nose") as Part;
    await game.turn(() => nose().attach(Twitch));
    await bea.type("east");
    await game.tick(3);
    await bea.type("west");
    await game.tick(1);
    expect(nose().require(Twitch).state.count).toBe(1);
  });
});

describe("bindings on a part", () => {
  const IDOL = `kinds:
  gem: { is: item }
  statue:
    is: fixture
    events: [{ on: used, call: show, with: { text: It is cold. } }]
    parts:
      eye:
        events:
          - { on: examined, call: show, with: { text: "You see a socket in {self}." } }
          - on: used
            if: { item: gem, self: { noFlag: filled } }
            call: set_flag
            with: { flag: filled }
            also: [{ call: set_flag, with: { who: owner, flag: awake } }]
      mouth:
        events:
          - { on: heard, if: { self: { flag: awake } }, call: say, with: { text: Who wakes me? } }
      ear:
        events: [{ on: periodic, call: show, with: { text: An ear twitches. } }]
`;

  test("answer for that part alone, and for what goes on around its owner", async () => {
    const { game, ada, part, restart } = await start(IDOL, "statue, gem");
    expect(await ada.type("look statue")).not.toContain("socket");
    expect(await ada.type("look statue's eye")).toMatch(/You see a socket in the statue's eye.$/);
    expect(await ada.type("use statue's eye", "use statue", "say Hello")).toBe(
      'Nothing happens.\nIt is cold.\nYou say, "Hello"',
    );
    expect(await ada.type("use gem on eye of statue")).toBe("");
    await restart();
    expect(await ada.type("use gem on eye", "say Hello")).toMatch(
      /^Nothing happens[\s\S]*Who wakes me/,
    );
    expect([part("eye"), part("ear")].map(flagsOf)).toEqual([["awake", "filled"], ["awake"]]);
    await game.tick(1);
    expect(ada.read()).toBe("An ear twitches.");
  });

  test("can be made in code, also for a game's own trigger", async () => {
    const Poked = defineEvent<{ part: Part }>("poked");
    const poked = defineTrigger({
      name: "poked",
      summary: "It is poked",
      listen: (on, fire) => on(Poked, ({ part }) => void fire(part, {})),
    });
    const { game, ada, part, restart } = await start(STATUE, "statue", {
      ...MODULE,
      triggers: [poked],
    });
    await game.turn(() => {
      bind(part("nose"), { on: "poked", call: "show", with: { text: "Honk." } });
      bind(part("nose"), { on: "heard", call: "show", with: { text: "Sniff." } });
    });
    await restart();
    await game.turn(() =>
      ["nose", "left-eye"].map((path) => part(path).publish(Poked, { part: part(path) })),
    );
    expect(ada.read()).toMatch(/Honk.$/);
    expect(await ada.type("say Hi")).toMatch(/Sniff.$/);
  });
});

describe("a drawer", () => {
  const DESK = `reset: { every: 5s }
kinds:
  key: { is: item }
  coin: { is: item }
  letter: { is: item }
  desk:
    is: fixture
    behaviors: { container: {} }
    parts:
      drawer:
        behaviors: { container: { capacity: 2 }, lockable: { locked: true, key: key } }
        events: [{ on: opened, call: show, with: { text: It squeals. } }]
        contents: [letter]
      leg: {}
`;
  const ROOM = "desk, key, { kind: coin, count: 2 }";

  test("is unlocked, opened, filled and emptied apart from its desk", async () => {
    const { ada, restart } = await start(DESK, ROOM);
    expect(await ada.type("look desk", "look drawer", "get all from desk")).not.toContain("letter");
    expect(
      await ada.type("get letter from desk's drawer", "unlock drawer", "open desk's leg"),
    ).toBe("The desk's drawer is locked.\nYou don't have the key.\nYou can't open the desk's leg.");
    await ada.type("get all");
    expect(await ada.type("unlock drawer", "open drawer", "put all.coin in drawer")).toBe(
      "You unlock the desk's drawer.\nYou open the desk's drawer.\nIt squeals.\nYou put a coin in the desk's drawer.\nThe desk's drawer is full.",
    );
    await restart();
    expect(await ada.type("look desk's drawer")).toMatch(
      /It is open.\nIt holds a letter and a coin.$/,
    );
    expect(await ada.type("get coin from drawer", "put coin in desk", "look desk")).toMatch(
      /^You take a coin from the desk's drawer.[\s\S]*It holds a coin.\n/,
    );
  });

  test("keeps its lock against code, and a reset locks and restocks it", async () => {
    const { game, ada, part } = await start(DESK, ROOM);
    const drawer = part("drawer", "a desk");
    expect(await game.turn(() => theOne(game, "a letter").moveTo(ada.thing))).toMatch(
      /drawer is locked/,
    );
    expect(
      await game.turn(() => moveIntoPart(theOne(game, "a key"), part("leg", "a desk"))),
    ).toMatch(/no container/);
    await ada.type("get key", "unlock drawer", "open drawer", "get letter from drawer");
    expect(contentsOfPart(drawer)).toEqual([]);
    await game.tick(6);
    expect(contentsOfPart(drawer).map(({ name }) => name)).toEqual(["a letter"]);
    expect(await ada.type("open drawer")).toMatch(/is locked.$/);
  });

  test("in an instance gives back what a player left in it, and nothing of its own", async () => {
    const files = {
      "t.yaml": yard("{ kind: item, name: a pea }"),
      "d.yaml": `area: d\n${DESK.replace("locked: true, ", "")}rooms: { den: { contents: [desk] } }`,
    };
    const { game, ada } = await scene(files);
    await ada.type("get pea");
    const copy = await game.turn((world) => createInstance(world, "d"));
    await game.turn(() => move(ada.thing, roomIn(copy, "den")));
    expect(await ada.type("put pea in drawer", "close drawer")).toMatch(/You close/);
    await game.turn(() => discardInstance(copy));
    expect(namesIn(game.room("t/yard"))).toEqual(["a pea", "Ada"]);
  });

  test("that is taken away leaves what it held in reach", async () => {
    const { game, ada, part, yamlOf } = await start(STATUE);
    await game.turn(() => {
      part("nose").attach(Container);
      moveIntoPart(create("item", ada.thing, { name: "a pea" }), part("nose"));
    });
    expect(await ada.type("look statue")).not.toContain("pea");
    await game.reload(yamlOf(STATUE.replace("nose", "chin")));
    await ada.type("get pea from statue");
    expect(namesIn(ada.thing)).toEqual(["a pea"]);
  });
});

test.each([
  ["behaviors: { glnit: {} }", /5:\d+: .*Did you mean "glint"/],
  ["behaviors: { glint: { looks: many } }", /5:\d+: .*number/],
  ["behaviors: { wandering: {} }", /5:\d+: The behavior "wandering" is for whole Things/],
  ["events: [{ on: usde, call: stop }]", /5:\d+: .*Did you mean "used"/],
  ["events: [{ on: used, call: give, with: { kind: gme } }]", /5:\d+: There is no kind "gme"/],
  ["events: [{ on: periodic, call: decay }]", /"decay" acts on a whole Thing/],
  ["contents: [item]", /Give it the behavior "container"/],
  ["behaviors: { container: {} }, contents: [statue]", /contains itself|without end/],
])("check catches a part with %s", (fields, line) => {
  const text = yard("statue", `kinds:\n  statue:\n    parts: { eye: { ${fields} } }`);
  const { errorLines } = checkSources(gatherRules([builtIn, MODULE]), "w", [
    { file: "a.yaml", text },
  ]);
  expect(errorLines[0]).toMatch(line);
});

test("a part that is of a creature's kind leaves out what only a creature can do", async () => {
  const { part } = await start(
    "kinds: { statue: { is: fixture, parts: { crest: { is: wolf } } } }",
  );
  expect(part("crest").behaviors).toEqual([]);
});
