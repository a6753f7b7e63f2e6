import {
  defineCommand,
  flagValue,
  hasFlag,
  materialOf,
  numberAttribute,
  partAt,
  Removing,
  setFlag,
  worsen,
} from "hearthwild";
import { Weapon } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { WORKSHOP, workshop } from "../test-support/workshop.ts";

test("a product weighs, sells, fights and rusts by what went in, through a restart and an edit of its kind", async () => {
  const { game, ada, give } = await workshop();
  await give("stick stick nail flint knife");
  expect(await ada.type("craft spear", "make spear")).toBe(
    "You make a flint spear from a stick and a flint.\nYou make an iron spear from a stick and a nail.",
  );
  const figures = () =>
    ada.thing.children
      .slice(1)
      .map((spear) => [
        materialOf(partAt(spear, "head")),
        numberAttribute(spear, "weight"),
        numberAttribute(spear, "value"),
        spear.find(Weapon).state.damage,
      ]);
  expect(figures()).toEqual([
    ["w/flint", 1.2, 8, "1d4"],
    ["iron", 1.1, 9, "1d8"],
  ]);
  await game.restart({ yaml: WORKSHOP.replace("1d8", "2d6") });
  expect(figures()).toEqual([
    ["w/flint", 1.2, 8, "1d4"],
    ["iron", 1.1, 9, "2d6"],
  ]);

  await ada.type("east", "drop all.spear");
  await game.tick(61);
  expect(ada.read()).toBe("The iron spear's head is now rusty.");
  expect(await ada.type("look iron spear")).toContain(
    "It is made of ash and iron. Its head is rusty.",
  );
});

test("rust and charring go with a material into the product, unless the recipe mends", async () => {
  const { game, ada, give } = await workshop();
  const craftFromScrap = async () => {
    const [stick, nail] = await give("stick nail knife");
    await game.turn(() => [worsen(stick, "burn"), worsen(nail, "rust"), worsen(nail, "rust")]);
    return ada.type("craft spear", "look it");
  };
  expect(await craftFromScrap()).toContain("Its shaft is charred. Its head is badly rusted.");
  await game.reload({
    "w.yaml": WORKSHOP.replace("makes: spear", "makes: spear\n    mends: true"),
  });
  expect(await craftFromScrap()).toContain("It is made of ash and iron.\n");
});

test("Things are shared out among the needs, and none is both tool and ingredient", async () => {
  const { game, ada, give, held } = await workshop();
  // The stick is the cheaper, and would do for the fuel, but only it can be the stem.
  await give("stick rag");
  expect(await ada.type("craft brands")).toBe("You make a brand (×3) from a rag and a stick.");
  expect(materialOf(ada.thing.children[0])).toBe("w/ash");
  await ada.type("drop all");

  await give("foe", {}, game.room("w/shed"));
  await give("stick flint");
  expect(await ada.type("craft spear")).toBe("For a spear you still need something that is sharp.");
  await give("nail");
  expect(await ada.type("craft spear from flint")).toMatch(/still need something that is sharp/);
  await ada.type("craft spear");
  expect(held()).toEqual(["a flint", "an iron spear"]);
});

test("what is worn, full, named, precious or not raw goes in only when the player names it", async () => {
  const { ada, give, held } = await workshop();
  const [bag] = await give("bag cap stick letter");
  await give("key", {}, bag);
  await give("stick", { name: "the Rod of Ages" });
  await give("rag", { properties: ["precious"] });
  await ada.type("wear cap");
  const before = held();
  expect(await ada.type("craft brand")).toBe("For a brand you still need something made of ash.");
  expect(await ada.type("craft brand from all")).toMatch(/still need/);
  expect(await ada.type("craft brand from bag")).toBe("You would have to empty the bag first.");
  expect(await ada.type("craft brand from key")).toBe("The key is of no use in making a brand.");
  expect(held()).toEqual(before);
  expect(await ada.type("craft brand with cap")).toMatch(/You make a brand \(×3\) from a cap/);
  expect(await ada.type("equipment")).not.toContain("cap");
});

test("to ask for a material does not give up a key that is called after it", async () => {
  const { ada, give } = await workshop();
  await give("key", { name: "an iron key" });
  await give("stick knife");
  for (const words of ["iron", "some iron", "iron, stick", "stick and iron"])
    expect(await ada.type(`craft spear from ${words}`)).toMatch(/^That would use up the iron key/);
  expect(await ada.type("craft spear from iron key")).toMatch(/^You make an iron spear/);
});

test("every link does what it says, and open bags count", async () => {
  const yaml = WORKSHOP.replace("{ kind: stick, part", "{ kind: [stick, cane], part").replace(
    "kinds:",
    "kinds:\n  cane: { is: item }\n  wand: { is: cane }",
  );
  const { ada, give, held } = await workshop({ yaml: { "w.yaml": yaml } });
  const [bag] = await give("bag key knife wand");
  expect(await ada.type("craft spear")).not.toContain("use up");
  await give("nail", {}, bag);
  const linksOf = async (line) => {
    const from = ada.events.length;
    await ada.type(line);
    const spans = ada.events.slice(from).flatMap((event) => event.spans ?? []);
    return spans.filter(({ style }) => style === "command").map(({ command }) => command);
  };
  expect(await linksOf("recipes")).toEqual(["recipes spear", "recipes brand"]);
  const [giveUpWand] = await linksOf("recipes spear");
  await ada.type("close bag");
  expect(await ada.type(giveUpWand)).toMatch(/still need something made of flint or iron\.$/);
  await ada.type("open bag", giveUpWand);
  expect(held()).toEqual(["a bag", "a key", "a knife", "an iron spear"]);
  await give("stick stick");
  expect(await linksOf("recipes")).toEqual(["craft brand", "recipes spear"]);
});

test("a veto, full hands, a fight and a trade each leave the ingredients alone", async () => {
  const listen = (on) =>
    on(Removing, ({ thing, cancel }) => {
      if (hasFlag(thing, "cursed")) cancel("It clings to you.");
    });
  const { game, ada, give, held } = await workshop({
    module: { listen },
    limits: { carriedThings: 4 },
  });
  await give("rag", { flags: ["cursed"] });
  await give("stick");
  expect(await ada.type("craft brand")).toMatch(/still need/);
  expect(await ada.type("craft brand from rag")).toBe("It clings to you.");
  await give("stick key");
  expect(await ada.type("craft brand")).toMatch(/carry/);
  await ada.type("drop key");

  const bob = await game.join("Bob");
  await ada.type("trade stick to bob");
  await bob.type("accept");
  expect(await ada.type("craft brand")).toMatch(/still need/);
  await give("foe", {}, game.room("w/shed"));
  await ada.type("kill foe");
  expect(await ada.type("craft brand")).toMatch(/middle of a fight/);
  expect(held()).toEqual(["a rag", "a stick", "a stick"]);
});

test("a recipe is unknown until it is learnt, may want a place, and fires `crafted`", async () => {
  const binding = "events: [{ on: crafted, call: set_flag, with: { who: actor, flag: lit=yes } }]";
  const yaml = { "w.yaml": WORKSHOP.replace("is: fixture", `is: fixture, ${binding}`) };
  const { game, ada, give } = await workshop({ yaml });
  await give("stick stick stick");
  expect(await ada.type("craft bonfire", "recipes")).toMatch(
    /^You don't know how(?![\s\S]*bonfire)/,
  );
  await game.turn(() => setFlag(ada.thing, "scout"));
  expect(await ada.type("craft bonfire")).toMatch(/not the time or the place/);
  await ada.type("east");
  expect(await ada.type("craft b")).toBe("Which do you mean: a brand or a bonfire?");
  expect(await ada.type("craft 2 bonfires")).toMatch(/one thing at a time/);
  await ada.type("craft bonfire");
  expect(await ada.type("look")).toContain("a bonfire");
  expect(flagValue(ada.thing, "lit")).toBe("yes");
});

test("a draft keeps its recipes, and what is made in it", async () => {
  const draft = `{ area: d, draft: true, rooms: { lab: {} }, kinds: { crown: { is: item } },
    recipes: { crown: { makes: crown, ingredients: { wood: { kind: w/stick } } } } }`;
  const { game, ada, give } = await workshop({ yaml: { "w.yaml": WORKSHOP, "d.yaml": draft } });
  const bea = await game.join("Bea", { role: "builder" });
  await give("stick", {}, bea.thing);
  await give("stick");
  expect(await ada.type("craft crown")).toMatch(/don't know how/);
  expect(await bea.type("@goto d/lab", "craft crown")).toMatch(/You make a crown/);
  expect(await bea.type("@goto w/shed")).toMatch(/crown cannot leave/);
  await bea.type("drop crown", "@goto w/shed");
  expect(bea.thing.children.map(({ name }) => name)).toEqual(["a stick"]);
});

test("a game's own `craft` wins", async () => {
  const craft = defineCommand({
    name: "craft",
    help: "Boats.",
    run: ({ actor }) => actor.tell("Ahoy."),
  });
  const { ada } = await workshop({ module: { commands: [craft] } });
  expect(await ada.type("craft spear")).toBe("Ahoy.");
});

test.each([
  ["madeOf: stem", "madeOf: stalk", /`madeOf` must be the key/],
  ["a {head} spear", "a {tip} spear", /in braces in `name`/],
  ["{ property: flammable }", "{ count: 2 }", /Say what it has to be/],
  ["[flint, iron]", "[flint, irn]", /no material "irn"/],
  ["    terrain: marsh\n", "", /Say where it grows/],
])("a slip in place of `%s` is found", async (sound, slip, message) => {
  await expect(workshop({ yaml: { "w.yaml": WORKSHOP.replace(sound, slip) } })).rejects.toThrow(
    message,
  );
});
