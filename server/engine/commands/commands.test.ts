import { defineCommand, Equipped } from "hearthwild";
import { describe, expect, test } from "vitest";
import { namesIn, scene, TOWER, yard } from "../../test-support/scenes.ts";
import { commandsOf } from "./registry.ts";

describe("the parser", () => {
  test.each(["up", "UP", "u", "  Up  ", "go up", "go U"])("takes %j as a step", async (line) => {
    const { ada } = await scene();
    expect(await ada.type(line)).toMatch(/^Gallery/);
  });

  test.each([
    "get hat",
    "GET HAT",
    "pick up the hat",
    "take a straw hat",
    "ge ha",
    "get 1.hat",
    "get first hat",
  ])("takes %j", async (line) => {
    const { ada } = await scene();
    expect(await ada.type(line)).toBe("You take a straw hat.");
  });

  test.each([
    ["so", "You can't go that way."],
    ["go sideways", "You can't go that way."],
    ["invnetory", 'There is no command "invnetory". Did you mean "inventory"?'],
    ["qui", 'There is no command "qui". Did you mean "quit"?'],
    ["zzzzzz", 'There is no command "zzzzzz". Type "help" for a list.'],
    ["get pebbel", 'You see no pebbel here. Did you mean "pebble"?'],
    ["get", "Get what?"],
    ["constructor", 'There is no command "constructor". Type "help" for a list.'],
    ["@goto gallery", "You need the builder role to use @goto."],
    ["'hello", 'You say, "hello"'],
    [":waves", "Ada waves."],
    ["", ""],
  ])("answers %j", async (line, answer) => {
    const { ada } = await scene();
    expect(await ada.type(line)).toBe(answer);
  });

  test("names the verbs that a prefix could mean", async () => {
    const { ada } = await scene();
    expect(await ada.type("lo")).toMatch(/could mean .*lock.*look/);
  });

  test("a game's command replaces the engine's of the same name", async () => {
    const who = defineCommand({
      name: "who",
      help: "",
      run: ({ actor }) => actor.tell("Who knows?"),
    });
    const { ada } = await scene(TOWER, { commands: [who] });
    expect(await ada.type("who")).toBe("Who knows?");
  });

  test("a command that needs a behavior which the actor lacks says so politely", async () => {
    const { game, ada } = await scene();
    await game.turn(() => ada.thing.detach(ada.thing.require(Equipped)));
    expect(await ada.type("wear hat")).toBe("You have no way to wear anything.");
  });
});

describe("the matcher", () => {
  const ARMOURY = yard(
    "{ kind: item, name: a bent sword }, { kind: item, name: a crème bun }, { kind: item, name: a fine sword }, { kind: item, name: a bent sword }",
  );

  test("counts in the order that look lists, which is the order of arrival", async () => {
    const { game, ada } = await scene(ARMOURY);
    expect(await ada.type("get 2.sword")).toBe("You take a fine sword.");
    await ada.type("drop it");
    await game.restart();
    expect(await ada.type("look")).toContain(
      "You see a bent sword, a crème bun, a bent sword and a fine sword.",
    );
    expect(await ada.type("get 3.sword")).toBe("You take a fine sword.");
  });

  test.each([
    ["all", 4],
    ["all.sword", 3],
    ["all bent swords", 2],
    ["2 swords", 2],
    ["swords", 3],
    ["creme", 1],
    ["0 swords", 0],
    ["-1 sword", 0],
    ["1e99 swords", 0],
    ["9 swords", 0],
    ["4.sword", 0],
    ["it", 0],
  ])("get %s takes %i", async (phrase, count) => {
    const { ada } = await scene(ARMOURY);
    expect(await ada.type(`get ${phrase}`)).not.toBe("");
    expect(ada.thing.children).toHaveLength(count);
  });

  test("takes an id, but only of something in reach", async () => {
    const { ada } = await scene();
    const hat = ada.last("room")?.contents.find(({ name }) => name === "a straw hat");
    expect(await ada.type("up", `get #${hat?.id}`)).toMatch(/You see no such thing here\.$/);
    await ada.type("down", `get #${hat?.id}`, "get net");
    expect(namesIn(ada.thing)).toEqual(["a straw hat", "a string bag"]);
  });
});

describe("aliases", () => {
  test("run several commands, take words, and outlive a restart", async () => {
    const { game, ada } = await scene();
    await ada.type("alias don get $1; wear $1", "alias hi say hello");
    await game.restart();
    expect(await ada.type("don hat")).toBe("You take a straw hat.\nYou put on a straw hat.");
    expect(await ada.type("hi there")).toBe('You say, "hello there"');
    expect(await ada.type("unalias hi", "alias")).toBe(
      'The alias "hi" is gone.\ndon: get $1; wear $1',
    );
  });

  test("that call themselves end in a clear error, and run nothing", async () => {
    const { ada } = await scene();
    await ada.type("alias ping say one; pong", "alias pong ping");
    expect(await ada.type("ping")).toBe(
      'The alias "ping" calls itself (ping → pong → ping), so it was not run.',
    );
  });

  test("stand for 50 commands at most", async () => {
    const { ada } = await scene();
    await ada.type(
      "alias five i;i;i;i;i",
      `alias fifty ${Array(10).fill("five").join(";")}`,
      "alias more fifty;i",
    );
    expect((await ada.type("fifty")).split("\n")).toHaveLength(50);
    expect(await ada.type("more")).toBe(
      "That alias stands for more than 50 commands, which is the limit.",
    );
  });
});

test("help lists what a role may use, and explains each of those", async () => {
  const { game, ada } = await scene();
  expect(await ada.type("help")).not.toContain("@goto");
  const root = await game.join("Root", { role: "admin" });
  expect(await root.type("help")).toContain("@goto");
  for (const { name, help } of commandsOf(game.world).all()) {
    expect(await root.type(`help ${name}`)).toContain(help.replaceAll("`", ""));
  }
});
