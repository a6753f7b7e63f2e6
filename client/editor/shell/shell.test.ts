import { expect, test } from "vitest";
import { copyOf } from "../inspector/actions/create.ts";
import { keyAfter } from "../inspector/actions/rekey.ts";
import { OpenArea } from "../state/open-area.ts";
import { hashOf, keyIn } from "./address.ts";
import { type Contents, rowsOf } from "./outline/rows.ts";

const type = (section: string) => ({ section, mayEdit: true, schema: {} });
const mill: Contents = {
  area: "mill",
  types: {
    room: type("rooms"),
    kind: type("kinds"),
    rune: type("oldRunes"),
    quest: type("quests"),
  },
  definitions: new Map([
    ["room:mill/b", { name: "Loft 10" }],
    ["room:mill/a", { name: "Loft 9", was: "attic" }],
    ["rune:mill/ash", {}],
    ["rune:mill/rowan", { name: "ash" }],
    ["area:mill", { name: "The Mill" }],
  ]),
  unsaved: {
    "room:mill/pit": { before: {}, after: { name: "Pit" } },
    "room:keep/hall": { before: {}, after: { name: "Hall" } },
    "rune:mill/oak": { after: {} },
  },
};
const outline = (filter: string, folded: string[]) =>
  rowsOf(mill, filter, folded)
    .map(({ title, note }) => (note ? `${title} (${note})` : title))
    .join(", ");

test("the outline has a game's own types, and unsaved work that is new, removed or elsewhere", () => {
  expect(outline("", [])).toBe(
    "The Mill, Work elsewhere, Hall (keep), Rooms, Loft 9, Loft 10, Pit (removed), Kinds, Old runes, ash (ash), ash (rowan), oak (new)",
  );
});

test("a filter looks inside a folded group", () => {
  expect(outline("", ["room"])).not.toContain("Loft");
  expect(outline("10 LOFT", ["room"])).toBe("Rooms, Loft 10");
});

test("any key comes back from a hash, and nothing else does", () => {
  for (const key of ["area:mill", "post office:mühle/100%"]) expect(keyIn(hashOf(key))).toBe(key);
  for (const hash of ["", "#%", "#room:mill", "#area:a/b"]) expect(keyIn(hash)).toBeUndefined();
});

test("work follows the key of its definition or of its area, and of no other", () => {
  expect(keyAfter("kind:mill/cup", "area:mill", "area:weir")).toBe("kind:weir/cup");
  expect(keyAfter("kind:mill-2/cup", "area:mill", "area:weir")).toBe("kind:mill-2/cup");
  const area = new OpenArea("mill");
  area.definitions.value = mill.definitions;
  expect(area.successorOf("room:mill/attic")).toBe("room:mill/a");
  expect(area.successorOf("kind:mill/attic")).toBeUndefined();

  const definitions = {
    "room:mill/a": null,
    "room:mill/b": null,
    "room:mill/c": { name: "Loft 10" },
  };
  area.receive({ isWhole: false, definitions, ways: {} });
  expect(area.successorOf("room:mill/a")).toBeUndefined();
  expect(area.successorOf("room:mill/b")).toBe("room:mill/c");
});

test("a duplicate claims none of the original's Things, exits or former keys", () => {
  const contents = [{ kind: "bag", serial: "1", contents: [{ kind: "cup", serial: "2" }] }];
  expect(copyOf("room", { name: "Loft", was: "attic", exits: { north: "a" }, contents })).toEqual({
    name: "Loft",
    contents: [{ kind: "bag", contents: [{ kind: "cup" }] }],
  });
  expect(copyOf("social", { at: "smile at {target}" })).toEqual({ at: "smile at {target}" });
});
