import { describe, expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

const item = (name: string, more = "") => `{ kind: item, name: "${name}", ${more} }`;
const box = (name: string, contents = "", more = "") =>
  item(name, `behaviors: { container: {}, ${more} }, contents: [${contents}]`);
const worn = (name: string, slot: string, more = "") =>
  item(name, `behaviors: { wearable: { slot: ${slot} } }, ${more}`);
const npc = (name: string, more = "") => `{ kind: npc, name: ${name}, ${more} }`;

const [HAT, FIG] = [item("a hat"), item("a fig")];
const BOXES = item("a box", "count: 2");
const CAKES = [item("a lemon cake"), item("a gold cake")];

/** Ada types the lines, but for those that begin with "bob:". The last must get this answer. */
function plays(rows: readonly [lines: string, things: string[], last: string][]) {
  test.each(rows)("`%s`", async (lines, things, last) => {
    const door = "{ to: shed, door: { name: a door, locked: true, key: key } }";
    const world = yard(things.join(", "), "kinds: { key: { is: item, name: a key } }");
    const { game, ada } = await scene(
      `${world}    exits: { east: ${door}, north: lane }\n  shed: {}\n  lane: {}`,
    );
    const bob = await game.join("Bob");
    let answer = "";
    for (const line of lines.split("; ")) {
      ada.read();
      answer = await (line.startsWith("bob:") ? bob.type(line.slice(4)) : ada.type(line));
    }
    expect(answer).toContain(last);
  });
}

describe("things that are alike", () =>
  plays([
    ["get all; drop 1-box; drop 1-box", [BOXES], "You drop a box."],
    ["look 3-box", [BOXES], "You see no box number 3 here."],
    ["get 2-box; get 2-box", [BOXES], "You already have the box."],
    ["get t-shirt-2", [item("a t-shirt"), item("a red t-shirt")], "You take a red t-shirt."],
    ["look boxes", [BOXES], "A box\n"],
    ["get boxes; get all; get boxes", [BOXES, npc("a girl")], "You already have the box."],
    ["get pen; give pen to bob", [item("a quill", "keywords: [pen, pen]")], "You offer a quill"],
    ["get the salve", [item("an ointment", "keywords: [salve]")], "You take an ointment."],
    [
      "get all; give red to bob; 2",
      [item("a red box"), item("a red block", "count: 2")],
      "You offer a red block",
    ],
    [
      "get all; put scroll in reader",
      [box("a scroll reader"), item("a scroll")],
      "You put a scroll in the scroll reader.",
    ],
    ["get all; give cake to bob; l", CAKES, "Exits:"],
    ["get all; give cake to bob; gold", CAKES, "You offer a gold cake"],
  ]));

describe("pronouns", () => {
  const alice = npc("Alice", `contents: [${worn("a red hat", "head", "worn: true")}]`);
  const miller = npc("a miller", "events: [{ on: asked, call: give, with: { kind: key } }]");
  plays([
    ["get all; drop it; i", [HAT, FIG], "You are carrying a fig."],
    ["get all; north; drop them", [HAT, FIG], "You drop a hat.\nYou drop a fig."],
    ["get all; drop them all", [HAT, FIG], "You drop a hat.\nYou drop a fig."],
    ["get all; drop them both; get all of them", [HAT, FIG], "You take a hat.\nYou take a fig."],
    [
      "get pearls; look it; drop them",
      [item("a string of pearls")],
      "You drop a string of pearls.",
    ],
    ["put it in box", [box("a box")], "It is not clear what you mean"],
    ["look alice; look her hat", [HAT, alice], "A red hat"],
    ["look alice; look her wing", [alice], "Alice has no wing."],
    ["get hat; look bob; give her hat", [HAT], "You offer a hat to Bob."],
    ["look box; get its fig", [box("a box", FIG)], "You take a fig from the box."],
    ["get hat; bob:get fig; bob:give fig to ada; accept; x it", [HAT, FIG], "A fig"],
    [
      "bob:get fig; bob:give fig to ada; accept it; give it back to bob",
      [FIG],
      "You offer a fig to Bob.",
    ],
    ["get hat; talk to miller; x it", [HAT, miller], "A key"],
  ]);
});

describe("containers", () => {
  const pack = item("a pack", "worn: true, behaviors: { container: {}, wearable: { slot: back } }");
  plays([
    ["get all box", [box("a box", FIG)], "You take a fig from the box."],
    ["get all boxes", [box("a box", FIG)], "You take a box."],
    ["get all box", [box("a box", FIG, "lockable: { closed: true }")], "The box is closed."],
    ["get box's 1st fig", [box("a box", FIG)], "You take a fig from the box."],
    [
      "get fig off of tray; put it back on tray",
      [box("a tray", FIG)],
      "You put a fig in the tray.",
    ],
    ["put fig in box", [box("a box")], "You have no fig."],
    ["drop fig", [box("a box", FIG)], "You have no fig."],
    [
      "get fig; put fig in pack",
      [FIG, npc("a girl", `contents: [${pack}]`)],
      "You see no pack here.",
    ],
  ]);
});

describe("lists, clothes, gifts and keys", () =>
  plays([
    ["get hat and all and fig; i", [HAT, FIG, item("a rope")], "a hat, a fig and a rope."],
    [
      "get all; wear cap; wear all; i",
      [worn("a helm", "head"), worn("a cap", "head"), worn("a vest", "body")],
      "a helm, a cap (worn) and a vest (worn).",
    ],
    [
      "get bowl; give rover food bowl",
      [item("a food bowl"), npc("Rover")],
      "You offer a food bowl to Rover.",
    ],
    ["unlock door with key", ["key"], "You don't have the key."],
    ["get key; use key on door", ["key"], "You unlock the door."],
    ["get key; use key on door; use key on door", ["key"], "You lock the door."],
    ["get fig; use fig on door", [FIG], "Nothing happens."],
    ["alias EQ say 1 = $1; Eq one", [], 'You say, "1 = one"'],
  ]));
