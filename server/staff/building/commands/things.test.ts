import {
  attribute,
  defineBehavior,
  hasFlag,
  hasProperty,
  hasTag,
  Npc,
  Player,
  setFlag,
  z,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import { expectToSurviveRestart, named, namesIn, theOne } from "../../../test-support/scenes.ts";
import { examplesIn } from "../test-support/help-examples.ts";
import { exported, refusal, succeed, visitor, workshop } from "../test-support/workshop.ts";

test("each example of `help building` works, in order", async () => {
  const { game } = await workshop();
  const bea = await game.join("Bea", { role: "builder" });
  const examples = examplesIn(await bea.type("help building"));
  expect(await succeed(bea, ...examples)).toContain('Marta says, "Mind the door, Bea."');
  expect(await bea.type("east")).toBe("The oak door is locked.");
  expect(await succeed(bea, "get key", "unlock east", "open east", "east")).toContain("Storeroom");
});

test("@create places things in rooms, containers and on characters", async () => {
  const { game, ada } = await workshop();
  expect(await succeed(ada, "@create 2 item a tin cup")).toBe("You make a tin cup (×2).");
  await succeed(
    ada,
    "@create tower/bag",
    "@create item in bag = a ring in a box",
    "@create npc Marta",
  );
  await succeed(ada, "@create tower/hat on marta", "@rename ring = a jet bead");

  expect(await ada.type("look bag")).toContain("It holds a jet bead.");
  expect(await ada.type("look marta")).toContain("Wearing a straw hat.");
  await succeed(ada, "@rename 2.cup = a cracked cup", "@destroy tin cup", "@destroy bead");
  expect(await ada.type("look")).toContain("You see a cracked cup, a string bag and Marta.");
  await expectToSurviveRestart(game);
});

test("@destroy takes a thing from the builder's own hands, and spills what others put in it", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@create tower/bag",
    "@create item a pear",
    "get bag",
    "get pear",
    "put pear in bag",
  );
  await succeed(ada, "@destroy bag");
  expect(namesIn(ada.thing)).toEqual([]);
  expect(namesIn(game.room("den/entrance"))).toEqual(["Ada", "a pear"]);
});

test("every thing of a kind follows its kind", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@kind cup item a tin cup", "@create 2 cup", "@rename kind cup = a clay cup");
  await succeed(ada, "@describe kind cup = Thumbed.", "@flag kind cup fragile");
  expect(
    named(game, "a clay cup").map((cup) => [cup.description, hasFlag(cup, "fragile")]),
  ).toEqual([
    ["Thumbed.", true],
    ["Thumbed.", true],
  ]);
  expect(await refusal(game, ada, "@flag cup -fragile")).toContain("from its kind");
  expect(await refusal(game, ada, "@destroy kind cup")).toContain("still needed");
  expect(await ada.type("@kind")).toContain("In this area: cup.");
});

test("@set writes attributes, properties, tags and behaviors' fields, and clears them", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@create item a chest",
    "@set chest weight = 2.5",
    "@set chest tags = old, red",
  );
  await succeed(ada, "@set chest properties = [damp]", "@set chest properties.portable = false");
  await succeed(
    ada,
    "@set chest container = true",
    "@set chest capacity = 0",
    "@create item a pear",
  );
  const chest = theOne(game, "a chest");
  expect([attribute(chest, "weight"), hasTag(chest, "red"), hasProperty(chest, "damp")]).toEqual([
    2.5,
    true,
    true,
  ]);
  expect(await ada.type("get pear", "put pear in chest", "get chest")).toMatch(/is full.\n.*can't/);

  for (const field of ["weight", "tags", "properties", "container"])
    await succeed(ada, `@set chest ${field} =`);
  expect(exported(game)["den.yaml"]).toContain("{kind: item, name: a chest}");
});

describe("a mistake changes nothing", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@create item a cup", "@kind mug");

  test.each([
    ["@set cup weight = heavy", "weight must be a number"],
    ["@set cup weight = -1", "weight must be at least 0"],
    ["@set cup wieght = 1", 'Did you mean "weight"?'],
    ["@set cup weight 1", "Put = before the value"],
    ["@set cup container.size = 1", 'Unknown key "size"'],
    ["@set cup container = 5", "Write true"],
    ["@set cup spawner = {}", '"kind" is missing'],
    ["@set kind mug spawner = {}", '"kind" is missing'],
    ["@set kind mug is = mug", "inherits from itself"],
    ["@set cup material = cheese", 'There is no material "cheese"'],
    ["@set cup tags = [a", "cannot be read"],
    ["@set cup colour = #fff", "starts a comment"],
    ["@set cup colour = *red", "alias"],
    ["@set cup id = 1", "An id is given in a world file"],
    ["@set cup attributes.__proto__ = 1", "A key is made of"],
    ["@set exits.up = hall", "made with @dig"],
    ["@set kind item name = junk", "part of the game's code"],
    ["@describe cup It is old.", "put = after it"],
    ["@create a sword", "@create item a sword"],
    ["@bind cup heard reply hello Hi", "It takes {keywords, text"],
    ["@rename cup =", "cannot be empty"],
    ["@describe A sign says E = mc2", "start with: here ="],
    ["@flag cup $", "Write a flag as"],
    ["@flag cup -shiny", 'no flag "shiny"'],
    ["@bind cup sneezing say Hi", "Name one of the events"],
    ["@bind cup taken sya Hi", 'Did you mean "say"?'],
    ["@bind cup taken say", '"text" is missing'],
    ["@bind cup taken reply {keywords: a, text: b}", "reply works only on"],
    ["@bind cup taken say {text: Well, well}", "quotes around text that has a comma"],
    ["@bind cup taken give {kind: lifeform}", "abstract"],
    ["@unbind cup taken", "no such binding"],
    ["@create lifeform", "abstract"],
    ["@create 0 item", "whole number"],
    ["@create 101 item", "which is the limit"],
    ["@create item in cup", "holds nothing"],
    ["@kind cat", "already"],
    ["@kind a/b", "A key is made of"],
    ["@kind jug a blue jug", "@kind jug item a blue jug"],
  ])("%s is refused", async (line, reason) => {
    expect(await refusal(game, ada, line)).toContain(reason);
  });
});

test("a human is made with a hint that makes it an NPC", async () => {
  const { game, ada } = await workshop();
  const hint = /@set .*true/.exec(await succeed(ada, "@create human Old Tom"))?.[0] ?? "";
  await succeed(ada, hint);
  expect(theOne(game, "Old Tom").has(Npc)).toBe(true);
});

test("text stays text", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@describe here = [a]: b = c # d",
    String.raw`@describe area = "One\n\e[2JTwo\0"`,
  );
  expect(game.room("den/entrance").description).toBe("[a]: b = c # d");
  expect(game.room("den/entrance").area?.description).toBe("One\nTwo");
});

test("@flag shows at once, whatever play has done to the flag", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@create npc Marta", "@flag marta mood=very calm");
  const marta = theOne(game, "Marta");
  const setInPlay = (flag: string) => game.turn(() => setFlag(marta, flag));

  await setInPlay("mood=cross");
  await succeed(ada, "@flag marta mood=very calm");
  expect(hasFlag(marta, "mood=very calm")).toBe(true);
  await setInPlay("mood=cross");
  await setInPlay("seen");
  await succeed(ada, "@undo");
  expect([hasFlag(marta, "mood"), hasFlag(marta, "seen")]).toEqual([false, true]);
  await succeed(ada, "@flag marta -seen");
  expect(hasFlag(marta, "seen")).toBe(false);
});

test("@bind takes text or settings, and @unbind the numbers that @examine shows", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@create npc a worn guard", "@bind worn guard heard say {actor}, halt: now");
  await succeed(
    ada,
    "@bind guard heard emote text: salutes., prepend: true, if: {actor: {noFlag: rude}}",
  );
  expect(await ada.type("say hi")).toMatch(/guard salutes.\n.*"Ada, halt: now"/);
  expect(await ada.type("@examine guard")).toMatch(/On heard: 2\. emote .* → 1\. say /);

  await succeed(ada, "@unbind guard heard 2");
  expect(await ada.type("say hi")).not.toContain("salutes");
  await succeed(ada, "@unbind guard heard say");
  expect(await ada.type("say hi")).toBe('You say, "hi"');
});

test("@examine shows how a thing is made, and nothing that is kept from builders", async () => {
  const Safe = defineBehavior({
    name: "safe",
    state: { dials: z.int().default(3), code: z.string().default("hush") },
    internal: ["code"],
  });
  const { game, ada } = await workshop({ behaviors: [Safe] });
  await succeed(ada, "@create cat", "@set cat safe = true", "@flag cat sleepy");
  const seen = await ada.type("@examine cat");
  expect(seen).toContain("Kind: cat (from animal, lifeform, quadruped)");
  expect(seen).toContain("Flags: [sleepy]");
  expect(seen).toContain("safe {dials: 3}");
  expect(seen).toContain("On item_offered: accept");

  const bob = await visitor(game, "Bob", "den/entrance");
  await game.turn(() =>
    bob.thing
      .require(Player)
      .update({ passwordHash: "hush", resumeTokens: [{ hash: "hush", expires: 1 }] }),
  );
  expect(await ada.type("@examine bob")).toContain("Name: Bob");
  expect(await ada.type("@examine bob", "@examine cat", "@find hush", "@set")).not.toContain(
    "hush",
  );
});

test("@find lists kinds, rooms and things, but not what players carry", async () => {
  const { game, ada } = await workshop();
  expect(await ada.type("@find gall")).toBe("Room Gallery (tower/gallery)");
  expect(await ada.type("@find straw")).toBe(
    "Kind tower/hat: a straw hat\na straw hat (tower/hat), in Hall (tower/hall)",
  );
  await succeed(await game.join("Bob"), "get hat");
  expect(await ada.type("@find straw")).toBe("Kind tower/hat: a straw hat");
  await succeed(ada, "@create 40 item a nail");
  expect(await ada.type("@find nail")).toContain("… and 10 more");
});

test("@trace shows this room's events and handlers, and leaves the bus when nobody watches", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@dig north Well",
    "@door north a gate",
    "@create npc Marta",
    "@bind marta heard say Hm.",
  );
  await succeed(ada, "@bind marta heard stop {if: {chance: 0}}", "@trace");
  const [bob, far] = [await visitor(game, "Bob", "den/entrance"), await game.join("Far")];
  ada.read();
  await far.type("say elsewhere", "get hat");
  expect(ada.read()).toBe("");

  await bob.type("say hi", "north", "tell far secret");
  const seen = ada.read();
  expect(seen).toMatch(/spoke: speaker Bob\n.*heard → say on Marta/);
  expect(seen).toContain("heard → stop on Marta, skipped");
  expect(seen).toMatch(/behavior lockable on a gate\n.*passing was refused: The gate is closed/);
  expect(seen).not.toContain("secret");

  await ada.type("@trace off");
  expect(game.world.events.tracer.value).toBeUndefined();
  await ada.type("@trace", "quit");
  await bob.type("look");
  expect(game.world.events.tracer.value).toBeUndefined();
});
