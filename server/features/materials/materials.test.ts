import { expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

const made = (...materials: string[]) =>
  materials
    .map((material) => `{ kind: item, name: a ${material} toy, material: ${material} }`)
    .join(", ");
const marsh = (contents: string) =>
  `${yard(contents)}    exits: { east: marsh }\n  marsh: { properties: [damp] }\n`;

test("burning chars one chair and not the next, and does nothing to iron", async () => {
  const { game, ada } = await scene(
    yard(`{ kind: fixture, name: a chair, material: wood, count: 2 }, ${made("iron", "wax")}`),
  );
  expect(await ada.type("burn chair", "burn iron", "burn wax")).toBe(
    "You hold a flame to the chair, and leave it charred.\nThe iron toy won't burn.\nYou hold a flame to the wax toy, and leave it softened.",
  );
  await game.restart();
  expect(await ada.type("look")).toContain("a chair (charred), a chair, a iron toy and");
  expect(await ada.type("look chair", "look 2.chair")).toBe(
    "A chair\nIt is made of wood. It is charred.\nA chair\nIt is made of wood.",
  );
});

test("what is left in a marsh rusts, tarnishes or soaks, with nobody there and across a restart", async () => {
  const { game, ada } = await scene(marsh(made("iron", "silver", "cloth", "gold", "steel")));
  await ada.type("get all", "east", "drop all", "get steel", "quit");
  await game.tick(30);
  await game.restart();
  await game.tick(35);
  await game.join("Ada");
  expect(await ada.type("look")).toContain(
    "a iron toy (rusty), a silver toy (tarnished), a cloth toy (soaked) and a gold toy.",
  );
  expect(await ada.type("inventory")).toBe("You are carrying a steel toy.");

  expect(await ada.type("get cloth", "burn cloth")).toMatch(/too wet to burn\.$/);
  await game.tick(61);
  expect(await ada.type("burn cloth")).toMatch(/charred\.$/);
  expect(await ada.type("look iron")).toContain("badly rusted");
});

test("what is dropped rings, chips or rolls, and glass shows what it holds", async () => {
  const jar =
    "{ kind: item, name: a jar, material: glass, behaviors: { container: {}, lockable: { closed: true } }, contents: [{ kind: item, name: a bean }] }";
  const { ada } = await scene(
    yard(
      `${made("gold")}, { kind: item, name: a hoop, attributes: { shape: circle, colour: red } }, ${jar}`,
    ),
  );
  await ada.type("get all");
  expect(await ada.type("drop gold")).toMatch(/The gold toy rings on the ground\.$/);
  expect(await ada.type("drop hoop", "look hoop")).toMatch(
    /The hoop rolls a little way\.\nA hoop\nIt is red and round\.$/,
  );
  expect(await ada.type("drop jar", "look jar")).toMatch(
    /chipped by the fall[\s\S]*It holds a bean\.$/,
  );
});

test("the parts of an ordinary Thing are safe from the damp, and from a flame held to the whole", async () => {
  const urn =
    "{ kind: item, name: an urn, parts: { hinge: { material: iron }, label: { material: paper } } }";
  const { game, ada } = await scene(marsh(urn));
  await ada.type("get urn", "east", "drop urn");
  await game.tick(61);
  expect(ada.read()).toBe("");
  expect(await ada.type("burn urn")).toBe("The urn won't burn.");
  expect(await ada.type("look urn")).not.toContain("made of");
});

test("a part of what is `piecemeal` burns, soaks and dries by itself, and `look` tells of it", async () => {
  const mop =
    "{ kind: item, name: a mop, properties: [piecemeal], parts: { pole: { material: bone }, head: { material: cloth } } }";
  const { game, ada } = await scene(marsh(mop));
  await ada.type("get mop", "east", "drop mop");
  await game.tick(61);
  expect(await ada.type("get mop", "burn mop")).toMatch(/The mop's head is too wet to burn\.$/);
  await game.tick(61);
  expect(await ada.type("burn mop", "look mop")).toContain(
    "It is made of bone and cloth. Its head is charred.",
  );
});
