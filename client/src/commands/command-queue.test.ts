import { expect, test } from "vitest";
import { CommandQueue } from "./command-queue.ts";
import { parseLine } from "./parse-line.ts";

function setUp() {
  const sent = [];
  const warnings = [];
  const queue = new CommandQueue({
    send: (text, id) => sent.push({ text, id }) > 0,
    echo: () => {},
    warn: (text) => warnings.push(text),
  });
  let answered = 0;
  return {
    queue,
    warnings,
    sent: () => sent.map(({ text }) => text),
    type: (line) => queue.add(parseLine(line, []).commands),
    answer: ({ moved }) => {
      if (moved) queue.receive({ type: "room" });
      queue.receive({ type: "done", id: sent[answered++].id });
    },
  };
}

test("a failed step drops the rest of its line, and no later line", () => {
  const { type, answer, sent } = setUp();
  type("3n;get all");
  type("who");
  expect(sent()).toEqual(["north"]);
  answer({ moved: true });
  answer({ moved: false });
  expect(sent()).toEqual(["north", "north", "who"]);
});

test("an earlier command's arrival is not taken for the step's", () => {
  const { type, answer, sent } = setUp();
  type("look;2e");
  answer({ moved: true });
  answer({ moved: false });
  expect(sent()).toEqual(["look", "east"]);
});

test("after a lost connection nothing is sent again, and no secret is shown", () => {
  const { queue, type, sent, warnings } = setUp();
  queue.answer("a secret", "•••");
  type("drop coin;2n");
  queue.abandon();
  queue.resume();
  expect(sent()).toEqual(["a secret", "drop coin", "north"]);
  expect(warnings.join()).toContain("“drop coin”, “north”");
  expect(warnings.join()).not.toContain("secret");
});

test.each([
  ["the same room, shown again", { id: "hall", exits: [] }, 1],
  [
    "the same room, by an exit that loops",
    { id: "hall", exits: [{ direction: "north", to: "hall" }] },
    3,
  ],
  ["the dark", { id: "", exits: [], unseen: true }, 3],
])("a walk into %s", (_, room, steps) => {
  const { queue, type, answer, sent } = setUp();
  queue.receive({ type: "room", id: "hall", exits: [] });
  type("3n");
  for (let step = 0; step < steps; step++) {
    queue.receive({ type: "room", ...room });
    answer({ moved: false });
  }
  expect([sent().length, queue.pending]).toEqual([steps, []]);
});
