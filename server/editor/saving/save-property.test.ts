import fc from "fast-check";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import type { Edit } from "../../../shared/editor/saving.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { exported, succeed, visitor } from "../../staff/building/test-support/workshop.ts";
import { named, plainGame } from "../../test-support/scenes.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const key = "room:den/entrance";
const TEXTS = ["name", "description", "presence"] as const;
const placedIn = (room?: Value) => (room?.contents ?? []) as Value[];

/** By name, all that a builder can change alone: a text, a tag, or that a thing is placed. */
function factsOf(room: Value = {}): Value {
  const present = [room.tags ?? [], placedIn(room).map(({ name }) => name)].flat();
  return Object.fromEntries([
    ...TEXTS.map((field) => [field, room[field]]),
    ...present.map((word) => [word, true]),
  ]);
}

const CHANGES: Record<string, (room: Value, word: string) => Value> = {
  ...Object.fromEntries(
    TEXTS.map((field) => [field, (_: Value, word: string) => ({ [field]: word })]),
  ),
  tag: ({ tags = [] }, word) => ({ tags: [tags, word].flat() }),
  place: (room, name) => ({
    contents: [...placedIn(room), { kind: "item", name, serial: `new-${name}` }],
  }),
  remove: (room) => ({ contents: placedIn(room).slice(1) }),
};
const DEEDS = [
  ...Object.keys(CHANGES),
  "place",
  "look",
  "look",
  "resend",
  "@undo",
  "@redo",
  "restart",
];

test("stale saves by two builders lose nothing that one alone changed, and clone nothing", async () => {
  let merges = 0;
  const steps = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...DEEDS)), {
    minLength: 30,
    maxLength: 30,
  });
  const property = fc.asyncProperty(steps, async (script) => {
    const { game, ada, read } = await studio();
    const bea = await visitor(game, "Bea", "den/entrance", "builder");
    await succeed(ada, "@area grant Bea");
    const first = await read(key);
    const pageOf = (player: typeof ada) => ({
      player,
      seen: first,
      sent: undefined as Edit | undefined,
    });
    const [adas, beas] = [pageOf(ada), pageOf(bea)];

    for (const [index, [isAda, deed]] of script.entries()) {
      const page = isAda ? adas : beas;
      const { player, seen = {} } = page;
      const stored = await read(key);
      if (deed === "look") page.seen = stored;
      else if (deed === "restart") await game.restart();
      // The grant is not Ada's to undo here.
      else if (deed.startsWith("@"))
        await player.type(deed).then(() => ada.type("@area grant Bea"));
      else {
        const change = CHANGES[deed]?.(seen, `w${index}`);
        if (change) page.sent = { key, before: seen, after: { ...seen, ...change } };
        if (!page.sent) continue;
        const { isSaved } = await editorOf(game, player).call("save", { edits: [page.sent] });
        const [before, after] = [factsOf(page.sent.before), factsOf(page.sent.after)];
        const own = Object.keys({ ...before, ...after }).filter(
          (fact) => before[fact] !== after[fact],
        );
        const wanted = isSaved ? own.map((fact) => [fact, after[fact]]) : [];
        const now = await read(key);
        expect(factsOf(now)).toEqual({ ...factsOf(stored), ...Object.fromEntries(wanted) });
        if (isSaved && change) page.seen = page.sent.after;
        if (isSaved && JSON.stringify(factsOf(stored)) !== JSON.stringify(before)) merges += 1;
        const placed = placedIn(now);
        expect(new Set(placed.map(({ serial }) => serial)).size).toBe(placed.length);
        for (const { name } of placed) expect(named(game, String(name))).toHaveLength(1);
      }
    }
    const yaml = exported(game);
    expect(exported(await startTestGame({ game: plainGame(), yaml }))).toEqual(yaml);
  });
  await fc.assert(property, {
    seed: 22,
    numRuns: 3,
    endOnFailure: true,
  });
  expect(merges).toBeGreaterThan(10);
});
