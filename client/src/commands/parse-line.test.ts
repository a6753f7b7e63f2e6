import { expect, test } from "vitest";
import { parseLine } from "./parse-line.ts";

const VERBS = ["say", "save", "sit", "emote", "tell", "alias", "get", "look", "mend"];
const texts = (line: string) => parseLine(line, VERBS).commands.map(({ text }) => text);

test.each([
  ["n; get all ;;look;", ["n", "get all", "look"]],
  ["n;say wait; look at that", ["n", "say wait; look at that"]],
  ["SAY a;b", ["SAY a;b"]],
  ["'hi ;)", ["'hi ;)"]],
  ["em winks ;)", ["em winks ;)"]],
  ["e;s", ["e", "s"]],
  ["alias loot get all;look", ["alias loot get all;look"]],
  ["@describe here Damp; cold.", ["@describe here Damp; cold."]],
  ["write a\\;b;look", ["write a;b", "look"]],
  ["3n2e", ["north", "north", "north", "east", "east"]],
  ["2NE u;look", ["northeast", "northeast", "up", "look"]],
  ["news", ["news"]],
  ["2d6", ["2d6"]],
  ["0n", ["0n"]],
  ["  ", []],
])("%j", (line, expected) => {
  expect(texts(line)).toEqual(expected);
});

test.each(["201n", `${"9".repeat(400)}n`, "look;".repeat(201)])("too much is refused", (line) => {
  expect(parseLine(line, VERBS)).toEqual({ problem: expect.stringContaining("at most 200") });
});

test.each([
  ["@claim a;b", "@claim a;b", "@claim ••••••••"],
  ["look;@CLAIM abc", "@CLAIM abc", "@CLAIM ••••••••"],
  ["@clam a;b", "@clam a;b", "@clam ••••••••"],
  ["@Calim abc", "@Calim abc", "@Calim ••••••••"],
  ["@claaim abc", "@claaim abc", "@claaim ••••••••"],
  ["@cla abc", "@cla abc", "@cla ••••••••"],
  ["claim abc", "claim abc", "claim ••••••••"],
  ["say @clam up", "say @clam up", "say @clam up"],
  ["@create item", "@create item", "@create item"],
  ["password;old;new", "password ;old;new", "password ••••••••"],
  ["passw old new", "passw old new", "passw ••••••••"],
  ["password", "password", "password"],
  ["pass ball", "pass ball", "pass ball"],
  ["say my password is long", "say my password is long", "say my password is long"],
])("%j sends %j, and shows %j", (line, text, shown) => {
  const { commands } = parseLine(line, ["look", "pass", "password", "say"]);
  expect(commands.at(-1)).toMatchObject({ text, shown });
});
