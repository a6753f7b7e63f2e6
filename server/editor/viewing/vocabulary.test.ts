import { expect, test } from "vitest";
import { studio } from "../test-support/studio.ts";

test("the editor is told what attributes hold, what events mean and what kinds are called", async () => {
  const { call } = await studio({
    attributes: { crew: { type: "integer", min: 1, max: 8 } },
  });
  const { attributes, properties } = await call("attributes", {});
  expect(attributes.crew).toEqual({ type: "integer", minimum: 1, maximum: 8 });
  expect(attributes.shape?.enum).toContain("sphere");
  expect(properties).toContain("portable");

  const { $defs } = await call("schema", {});
  const events = Object.values($defs).find(({ hints }) => hints?.events)?.hints?.events;
  expect(events?.periodic).toMatch(/^Each tick/);

  const edits = [
    { key: "kind:den/toy", after: { is: "item", name: "a <red>toy</red> rat", colours: true } },
    { key: "kind:den/pup", after: { is: "toy" } },
  ];
  await call("save", { edits });
  const references = ["pup", "toy", "cat", "elk"];
  const { choices } = await call("named", { area: "den", type: "kind", references });
  const names = Object.fromEntries(Object.entries(choices).map(([key, { name }]) => [key, name]));
  expect(names).toEqual({ pup: "a toy rat", toy: "a toy rat", cat: "a cat" });
});
