import { Container, type Part, partAt } from "hearthwild";
import { describe, expect, test } from "vitest";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  theOne,
} from "../../test-support/scenes.ts";

const DRAWER = "drawer: { behaviors: { container: {}, lockable: {} }, contents: [letter] }";
const TOWN = `area: t
start: yard
rooms: { yard: { exits: { east: d/den }, contents: [{ kind: item, name: a ruby }] } }
`;
const DEN = `area: d
reset: { every: 5s }
kinds:
  letter: { is: item }
  desk: { is: item, parts: { ${DRAWER} } }
rooms: { den: { contents: [desk] } }
`;
const files = (den: string) => ({ "t.yaml": TOWN, "d.yaml": den });

async function withRubyInDrawer(den = DEN, role?: "builder") {
  const { game } = await scene(files(den));
  const bea = await game.join("Bea", { role });
  expect(await bea.type("get ruby", "east", "put ruby in drawer")).toMatch(/desk's drawer.$/);
  return { game, bea };
}

describe("what a player leaves in a drawer", () => {
  test.each([
    ["the part", "leg: {}"],
    ["its container", "drawer: { behaviors: { lockable: {} } }"],
  ])("stays in reach while the kind lacks %s, and is back in it afterwards", async (_, part) => {
    const { game, bea } = await withRubyInDrawer();
    await game.reload(files(DEN.replace(DRAWER, part)));
    await expectToSurviveRestart(game);
    await game.join("Bea");
    expect(await bea.type("get letter from desk")).toBe("You take a letter from the desk.");
    await game.reload(files(DEN));
    expect(await bea.type("get all from drawer")).toBe("You take a ruby from the desk's drawer.");
  });

  test("goes with the desk, through resets that bring another", async () => {
    const { game, bea } = await withRubyInDrawer();
    await bea.type("close drawer", "get desk", "west", "drop desk");
    await game.tick(30);
    await expectToSurviveRestart(game);
    await game.join("Bea");
    await bea.type("open drawer", "get all from drawer");
    expect(namesIn(bea.thing)).toEqual(["a letter", "a ruby"]);
    expect([named(game, "a ruby").length, named(game, "a letter").length]).toEqual([1, 2]);
  });

  test("keeps an open desk from being cleared as litter", async () => {
    const { game, bea } = await withRubyInDrawer();
    await bea.type("get desk", "west", "drop desk");
    await game.tick(30);
    expect(await bea.type("get ruby from drawer")).toMatch(/^You take/);
  });

  test("is handed back from the shelf, once", async () => {
    const { game, bea } = await withRubyInDrawer();
    const root = await game.join("Root", { role: "admin" });
    expect(await game.reload(files(DEN.replace("[desk]", "[]")))).toContain("1 thing left by Bea");
    await succeed(root, "@shelf return all");
    await game.reload(files(DEN));
    expect([namesIn(bea.thing), theOne(game, "a ruby").parent]).toEqual([["a ruby"], bea.thing]);
  });

  test("is left behind when the desk decays", async () => {
    const events = "events: [{ on: used, call: decay }], parts";
    const { bea } = await withRubyInDrawer(DEN.replace("parts", events));
    expect(await bea.type("close drawer", "use desk", "get ruby")).toMatch(/You take a ruby.$/);
  });

  test("in a draft comes back to them, and what the draft gave stays", async () => {
    const { game, bea } = await withRubyInDrawer(`draft: true\n${DEN}`, "builder");
    expect(await bea.type("close drawer", "get desk", "west")).toContain("cannot leave");
    await bea.type("drop desk", "west");
    expect([namesIn(bea.thing), named(game, "a ruby").length]).toEqual([["a ruby"], 1]);
  });
});

test("a drawer's own contents are litter once a reset has replaced them", async () => {
  const { game, bea } = await withRubyInDrawer();
  await bea.type("get letter from drawer", "drop letter");
  await game.tick(30);
  expect(theOne(game, "a letter").parent?.name).toBe("a desk");
});

test("what is put in a part of its wearer comes off", async () => {
  const hat = "{ kind: item, name: a hat, behaviors: { wearable: { slot: head } } }";
  const { game, ada } = await scene(
    `area: t\nstart: yard\nrooms: { yard: { contents: [${hat}] } }`,
  );
  await game.turn(() => (partAt(ada.thing, "head/face/nose") as Part).attach(Container));
  await ada.type("get hat", "wear hat");
  expect(await ada.type("equipment")).toContain("a hat");
  expect(await ada.type("put hat in my nose")).toContain("You put a hat in your nose.");
  expect(await ada.type("equipment")).not.toContain("a hat");
});
