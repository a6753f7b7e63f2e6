import fc from "fast-check";
import { startTestGame, type TestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { exitsOf } from "../../../features/space/exit.ts";
import { Room } from "../../../features/space/room.ts";
import { plainGame, TOWER } from "../../../test-support/scenes.ts";
import { exported, succeed } from "../test-support/workshop.ts";
import { historyOf } from "./history.ts";

const oneOf = (...choices: string[]) => fc.constantFrom(...choices);
const line = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((words) => words.join(" "));

const direction = oneOf("north", "south", "east", "west", "up", "down");
const room = oneOf("hall", "store", "gallery", "well", "3001", "entrance");
const kind = oneOf("item", "npc", "cat", "jug", "tower/pebble", "tower/bag", "tower/tin-key");
const thing = oneOf(
  "here",
  "pebble",
  "2.pebble",
  "bag",
  "whistle",
  "chest",
  "item",
  "npc",
  "door",
  "east",
  "up",
  "kind jug",
  "kind pebble",
  "area",
);
const words = oneOf("Well", "3001", "yes", "a: b", "'tis #1", "井戸", String.raw`"one\ntwo"`);
const oneWay = oneOf("", "", "one-way");

const command = fc.oneof(
  { weight: 3, arbitrary: line("@goto", room) },
  { weight: 2, arbitrary: line("@dig", direction, words, oneWay) },
  {
    weight: 2,
    arbitrary: line("@create", oneOf("", "3"), kind, oneOf("", "", "in bag", "in chest", "on npc")),
  },
  { weight: 2, arbitrary: line("@destroy", thing) },
  line("@destroy room", room),
  line("@link", direction, room, oneWay),
  line("@unlink", direction),
  line("@door", direction, oneOf("", "none", "a gate open", "locked key tower/tin-key", "key jug")),
  line(oneOf("@describe", "@rename"), thing, "=", words),
  line("@kind jug", kind),
  line(
    "@set",
    thing,
    oneOf(
      "weight = 2",
      "weight =",
      "tags = [b, a]",
      "container = true",
      "oneWay = true",
      "locked = false",
      "reset.every = 5m",
    ),
  ),
  line("@flag", thing, oneOf("a", "b=1", "-a")),
  line("@bind", thing, oneOf("heard say Hm", "taken give {kind: jug}", "used teleport {to: well}")),
  line("@unbind", thing, oneOf("heard", "taken")),
  line("@area", oneOf("new Den", "open", "draft", "start")),
  oneOf("@undo", "@undo 2", "@redo"),
);

/** All that a player could find by walking about, in an order that does not depend on history. */
function survey({ world }: TestGame) {
  return [...world.things.loaded()]
    .filter(({ name }) => name !== "Root")
    .map((thing) => {
      const ways = thing.has(Room)
        ? exitsOf(thing).map(({ state }) => `${state.direction} ${state.to}`)
        : [];
      const behaviors = thing.behaviors
        .map(({ type }) => type.name)
        .filter((name) => name !== "multipleParents");
      return JSON.stringify([
        thing.name,
        thing.description,
        thing.parent?.name,
        ways,
        behaviors.sort(),
      ]);
    })
    .sort();
}

test("any run of building commands, undone in full, gives back the same export", async () => {
  let steps = 0;
  const property = fc.asyncProperty(
    fc.array(command, { minLength: 25, maxLength: 45 }),
    async (lines) => {
      const game = await startTestGame({ game: plainGame(), yaml: TOWER });
      const root = await game.join("Root", { role: "admin" });
      const first = { files: exported(game), live: survey(game) };
      await root.type(...lines);
      const last = { files: exported(game), live: survey(game) };
      const count = historyOf(root.thing).done.length;
      steps += count;

      const fresh = await startTestGame({ game: plainGame(), yaml: last.files });
      expect({ files: exported(fresh), live: survey(fresh) }).toEqual(last);
      if (count === 0) return;

      await game.restart();
      await succeed(root, `@undo ${count}`);
      expect({ files: exported(game), live: survey(game) }).toEqual(first);
      await succeed(root, `@redo ${count}`);
      expect({ files: exported(game), live: survey(game) }).toEqual(last);
      expect(await game.reload(last.files)).toContain("Nothing had changed.");
    },
  );
  const numRuns = 12;
  await fc.assert(property, { seed: 6, numRuns });
  // Refused commands prove nothing, so enough of them must have taken effect.
  expect(steps / numRuns).toBeGreaterThan(8);
});
