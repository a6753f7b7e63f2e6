import { defineCommand, link, text } from "hearthwild";
import { expect, test } from "vitest";
import { named, scene, yard } from "../../test-support/scenes.ts";

const PANE = { type: "pane", id: "quests", title: ["Quests"], rows: [] };

async function send(paneFor) {
  const run = ({ actor }) => {
    actor.name = "Changed";
    actor.send({ ...PANE, ...paneFor(actor) });
  };
  const commands = [defineCommand({ name: "try", help: "", run })];
  const { game, ada } = await scene(yard(""), { commands }, { expectErrors: true });
  await ada.type("try");
  return { game, pane: ada.last("pane") };
}

test("a pane with each sort of row is sent, and so is its removal", async () => {
  const rows = [[], { label: ["Rats"], value: 1, max: 3 }, { label: ["Next"], value: [link("n")] }];
  const { pane } = await send((actor) => ({ rows: [...rows, text`For ${actor}`] }));
  expect(pane).toMatchObject({ ...PANE, rows: [...rows, ["For ", { text: "Changed" }]] });
  const removal = await send(() => ({ title: undefined, rows: undefined, remove: true }));
  expect(removal.pane).toMatchObject({ id: "quests", remove: true });
});

test.each([
  [{ id: undefined }, "needs an `id`"],
  [{ id: "two words" }, "needs an `id`"],
  [{ title: "Quests" }, 'needs a `title` that is a list of spans, such as ["Quests"]'],
  [{ title: undefined, rows: undefined }, "send `remove: true`"],
  [{ rows: undefined }, "needs a list of `rows`"],
  [{ rows: [[], "Rats"] }, "row 2. A row is a list of spans"],
  [{ rows: [link("look")] }, "A row is a list of spans"],
  [{ rows: [null] }, "A row is a list of spans"],
  [{ rows: [[7]] }, "A span is a string"],
  [{ rows: [Array(1)] }, "A span is a string"],
  [{ rows: [[{ text: "go", command: 7 }]] }, "A span is a string"],
  [{ rows: [{ label: "Rats", value: ["3"] }] }, "`label` must be a list"],
  [{ rows: [{ label: ["Rats"], value: 3 }] }, "For a bar, give a number and a `max`"],
  [{ rows: [{ label: ["Rats"], value: Number.NaN, max: 3 }] }, "must be finite"],
  [{ rows: Array(201).fill([]) }, "has 201 rows, and may have 200"],
  [{ rows: [Array(2000).fill("")] }, "has 2001 spans"],
  [{ rows: [[link("x".repeat(50_000), "go")]] }, "has 50008 characters"],
])("malformed pane %# fails its turn with the cure", async (fields, cure) => {
  const { game, pane } = await send(() => fields);
  expect([pane, named(game, "Changed")]).toEqual([undefined, []]);
  expect(String(game.errors)).toContain(cure);
});

test("a bare Thing in a row fails its turn with the cure", async () => {
  const { game } = await send((actor) => ({ rows: [[actor]] }));
  expect(String(game.errors)).toContain("inside the `text` tag");
});
