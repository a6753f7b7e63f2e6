import { expect, test } from "vitest";
import { z } from "zod";
import { defineBehavior } from "../../../engine/core/behavior-type.ts";
import { attribute } from "../../../engine/kinds/attributes.ts";
import { Lockable } from "../../../features/items/lockable.ts";
import { scene, theOne, yard } from "../../../test-support/scenes.ts";
import { examplesIn } from "../test-support/help-examples.ts";
import { exported, refusal, succeed, visitor, workshop } from "../test-support/workshop.ts";

const Dial = defineBehavior({
  name: "dial",
  state: {
    code: z.string().default(""),
    stops: z.array(z.number()).default([]),
    sayings: z.array(z.string()).default([]),
  },
});
const dials = { behaviors: [Dial], attributes: { serial: { type: "text" } } } as const;

test("text is set as typed, and an export gives it back", async () => {
  const { game, ada } = await workshop(dials);
  const texts = [
    ...["1.10", "007", "0x1F", "1e3", "null", "~", "true", "room #4", "&RRed", "! Out !"],
    ...["*Splash*", "@home", "Note: here", "[Shut]", "'Tis", "a, b"],
  ];
  for (const [at, text] of texts.entries()) {
    await succeed(ada, `@create item safe${at}`, `@set safe${at} dial.code = ${text}`);
    await succeed(ada, `@set safe${at} serial = ${text}`);
  }
  const { game: again } = await scene(exported(game), dials);
  expect(again.warnings.filter((line) => !line.includes("unreachable"))).toEqual([]);
  for (const each of [game, again]) {
    const safes = texts.map((_, at) => theOne(each, `safe${at}`));
    expect(safes.map((safe) => safe.require(Dial).state.code)).toEqual(texts);
    expect(safes.map((safe) => attribute(safe, "serial"))).toEqual(texts);
  }
});

test("between braces and brackets, values are read as in a file", async () => {
  const { game, ada } = await workshop(dials);
  await succeed(
    ada,
    "@create npc a safe",
    "@set safe dial = {code: 007, stops: [007], sayings: [1.10]}",
  );
  await succeed(ada, "@set safe attributes = {serial: 1e3, weight: 1e3}");
  const safe = theOne(game, "a safe");
  expect(safe.require(Dial).state).toEqual({ code: "007", stops: [7], sayings: ["1.10"] });
  expect([attribute(safe, "serial"), attribute(safe, "weight")]).toEqual(["1e3", 1000]);
  await succeed(ada, "@bind safe heard reply {keywords: [007], text: 1.10}");
  expect(await ada.type("say 007")).toContain('says, "1.10"');
  expect(await succeed(ada, "@set safe dial = {code: &RRed alert}")).toMatch(/Warning:.*anchor/);
});

test.each([
  ["stops = 1, 2 3", { stops: [1, 2, 3] }],
  ["stops = 4", { stops: [4] }],
  [
    'sayings = Go to room #4, "Well, well", 007',
    { sayings: ["Go to room #4", "Well, well", "007"] },
  ],
])("a list needs no brackets in %s", async (typed, state) => {
  const { game, ada } = await workshop(dials);
  await succeed(ada, "@create item a safe", `@set safe dial.${typed}`);
  expect(theOne(game, "a safe").require(Dial).state).toMatchObject(state);
});

test("nor do flags, or a kind's contents", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@kind box fixture", "@set kind box contents = item, tower/hat");
  await succeed(ada, "@set kind box flags = old, note=do not open");
  expect(exported(game)["den.yaml"]).toMatch(/\[old, note=do not open\].*\[item, tower\/hat\]/s);
});

test("a text for a number's name is pointed to the behavior whose field would take it", async () => {
  const { game, ada } = await workshop({ ...dials, attributes: { code: { type: "number" } } });
  await succeed(ada, "@kind safe item");
  expect(await refusal(game, ada, "@set kind safe code = 1d8")).toContain("set dial.code");
  expect(await refusal(game, ada, "@set kind safe weight = 1d8")).toContain("must be a number");
});

test("a placeholder that does not exist gets a suggestion, once", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@create npc Marta");
  const cure = "Did you mean {actor}?";
  expect(await succeed(ada, "@bind marta arriving say {player} is here!")).toContain(cure);
  expect(await succeed(ada, "@bind marta leaving say Bye, {actor}.")).not.toContain("Warning");
  expect(await succeed(ada, "@bind marta heard say Hush, {player}.")).toContain(cure);
  expect(await succeed(ada, "@describe Welcome, {player}.")).toContain("Nothing fills in {player}");
});

test("a new name comes with a hint at a presence that would hide it", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@kind puss npc a cat", "@create puss");
  expect(await succeed(ada, "@rename cat = a tom cat")).not.toContain("presence");
  await succeed(ada, "@set kind puss presence = A cat dozes.");
  for (const line of [
    "@rename cat = a big cat",
    "@set cat name = a dog",
    "@rename kind puss = a fox",
  ])
    expect(await succeed(ada, line)).toMatch(/"A cat dozes\.".*presence = TEXT/);
});

test("no command gives a name that is too long, but one that is there holds nothing up", async () => {
  const long = "a".repeat(201);
  const { game, ada } = await workshop({}, yard(`{ kind: item, name: ${long} cup }`));
  await succeed(ada, "@dig north Hall");
  for (const verb of [
    "@rename",
    "@create item",
    "@kind k item",
    "@dig east",
    "@door north",
    "@area new",
  ])
    expect(await refusal(game, ada, `${verb} ${long}`)).toContain("the limit is 200");
  const root = await visitor(game, "Root", "t/yard", "admin");
  await succeed(root, "@create item a jug", "@describe cup = Long.", "@destroy cup", "@undo");
});

test.each([
  ["a door with a key hole", "a door with a key hole", undefined, false],
  ["a door with a brass key plate locked", "a door with a brass key plate", undefined, true],
  ["a door with a key hole key brass", "a door with a key hole", "den/brass", true],
  ["a door with the key brass", "a door", "den/brass", true],
  ['"a door with key marks" locked', "a door with key marks", undefined, true],
  ["a silver key door", "a silver key door", undefined, false],
  ["the key gate locked", "the key gate", undefined, true],
  ["a door left open", "a door left open", undefined, false],
  ["a door that is never locked", "a door that is never locked", undefined, false],
])("@door east %s", async (typed, name, key, locked) => {
  const { game, ada } = await workshop();
  await succeed(ada, "@kind brass item", "@dig east Shed", `@door east ${typed}`);
  const { state } = theOne(game, name).require(Lockable);
  expect([state.key, state.locked]).toEqual([key, locked]);
  expect(await refusal(game, ada, "@door east an oak door key bras")).toContain('"brass"?');
});

test("an area that is built from `help building` alone resets", async () => {
  const { game } = await workshop();
  const bea = await game.join("Bea", { role: "builder" });
  await succeed(bea, ...examplesIn(await bea.type("help building")), "@area open", "get cup");
  await game.tick(15 * 60);
  expect(await bea.type("look")).toContain("a tin cup");
});

test("a conflict with two builders' edits names them both", async () => {
  const { game } = await workshop({}, yard(""));
  for (const name of ["Root", "Sage"])
    await succeed(await visitor(game, name, "t/yard", "admin"), `@rename ${name}'s Yard`);
  expect(await game.reload(yard("").replace("Yard", "Court"))).toContain(
    "Sage and Root have also changed",
  );
});
