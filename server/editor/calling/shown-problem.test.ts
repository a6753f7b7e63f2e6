import { quests } from "hearthwild/kits";
import { expect, test } from "vitest";
import type { Value } from "../../../shared/editor/values.ts";
import { studio } from "../test-support/studio.ts";

test("a problem is at its own field, and has a cure that needs no command or file", async () => {
  const { call } = await studio({ uses: [quests] });
  const found = async (key: string, after: Value) =>
    (await call("check", { key, after })).problems.map(
      ({ path, message }) => `${path.join(".")}: ${message}`,
    );

  expect(await found("kind:den/cup", { is: "zzzzzzzz", material: "qqqqqqqq" })).toEqual([
    'is: There is no kind "zzzzzzzz". Choose another, or make it.',
    'material: There is no material "qqqqqqqq". Choose another, or make it.',
  ]);
  const [unnamed, step] = [{ text: "Go." }, { name: "go", text: "Go." }];
  const leftOut = 'steps.0.name: "name" is missing. Fill it in.';
  expect(await found("quest:den/q", { title: "Q", steps: [unnamed] })).toEqual([leftOut]);
  expect(await found("quest:den/q", { title: "Q", steps: [step, step] })).toEqual([
    expect.stringMatching(/^steps.1: The name/),
  ]);
  // Without the faulty step the others count differently, so none of them is blamed.
  expect(await found("quest:den/q", { title: "Q", steps: [unnamed, step, step] })).toEqual([
    leftOut,
    expect.stringMatching(/^steps: The name/),
  ]);
});
