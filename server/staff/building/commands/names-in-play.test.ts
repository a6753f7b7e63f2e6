import { expect, test } from "vitest";
import { scene, yard } from "../../../test-support/scenes.ts";
import { succeed, workshop } from "../test-support/workshop.ts";

test("a thing answers to a new keyword at once", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@create item a box", "get box", "drop box", "@set box keywords = stuff");
  expect(await ada.type("get stuff")).toBe("You take a box.");
});

test("a thing that is renamed no longer answers to its old name", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@create item a shut box", "get box", "i", "@rename box = an open crate");
  expect(await ada.type("look shut box")).toBe("You see no shut box here.");
  expect(await ada.type("look crate")).toContain("An open crate");
});

test("a room is found and reached by its key, after it is renamed", async () => {
  const { ada } = await workshop();
  await succeed(ada, "@dig north Shore", "@goto shore", "@rename The Rocky Coast", "south");
  expect(await ada.type("@find shore")).toContain("The Rocky Coast");
  expect(await ada.type("@goto shore")).toContain("The Rocky Coast");
});

test("a room in two files is an error that names both", async () => {
  const files = { "a.yaml": yard(""), "b.yaml": "area: t\nrooms: { yard: {} }" };
  await expect(scene(files)).rejects.toThrow(/b\.yaml.*a\.yaml/s);
});
