import { expect, test } from "vitest";
import { completions } from "./completion.ts";

const vocabulary = {
  verbs: ["look", "lock", "inventory", "rope ladder"],
  names: ["an iron key", "Ada", "a key"],
};

test.each([
  ["lo", ["lock", "look"]],
  ["n;lo", ["n;lock", "n;look"]],
  ["get 2.k", ["get 2.key"]],
  ["tell a", ["tell Ada"]],
  ["get i", ["get iron"]],
  ["help inv", ["help inventory"]],
  ["ro", ["rope ladder"]],
  ["n;rope l", ["n;rope ladder"]],
  ["climb Rope ", ["climb Rope ladder"]],
  ["", []],
])("%j", (text, expected) => {
  expect(completions(text, vocabulary)).toEqual(expected);
});
