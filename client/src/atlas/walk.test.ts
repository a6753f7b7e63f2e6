import { defineGame, Lockable, move } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { CommandQueue } from "../commands/command-queue.ts";
import { Atlas } from "./atlas.ts";
import { Walk } from "./walk.ts";

const YAML = `
area: keep
start: yard
kinds: { iron-key: { is: item }, gold-key: { is: item } }
rooms:
  gate: { name: Gate, exits: { north: yard } }
  yard:
    name: Yard
    contents: [iron-key, gold-key]
    exits:
      north: { to: hall, door: { name: an oak door, locked: true, key: iron-key } }
      east: stair
      down: { to: vault, door: { name: a grate, locked: true, key: gold-key } }
      west: { to: cell, door: { name: a portcullis, locked: true } }
  stair: { name: Stair, exits: { northwest: { to: hall, door: { name: a flap, closed: true } } } }
  hall: { name: Hall, exits: { up: loft } }
  loft: { name: Loft }
  vault: { name: Vault }
  cell: { name: Cell }
`;

/** The page's queue and map on a real game, with every room seen. */
async function inTheKeep() {
  const game = await startTestGame({
    game: defineGame({ name: "keep", world: "unused" }),
    yaml: YAML,
  });
  const ada = await game.join("Ada");
  const goTo = (key) => game.turn(() => move(ada.thing, game.room(`keep/${key}`), { force: true }));
  for (const key of ["gate", "stair", "hall", "loft", "vault", "cell", "yard"]) await goTo(key);

  const [atlas, waiting, told] = [new Atlas(), [], []];
  const warn = (text) => told.push(text);
  const queue = new CommandQueue({ send: (...line) => waiting.push(line) > 0, echo() {}, warn });
  let read = 0;
  const catchUp = () => {
    for (const event of ada.events.slice(read)) for (const to of [atlas, queue]) to.receive(event);
    read = ada.events.length;
  };
  /** @returns the commands that were sent, and then what the page said. */
  const walk = async (key, meanwhile = async (_line: string) => {}) => {
    catchUp();
    told.length = 0;
    const first = new Walk(atlas, { room: game.room(`keep/${key}`) }, warn).next();
    queue.add(first ? [first] : []);
    for (const [line, id] of waiting) {
      await ada.type(line);
      await meanwhile(line);
      catchUp();
      queue.receive({ type: "done", id });
    }
    expect(queue.walking.value).toBe(false);
    return [...waiting.splice(0).map(([line]) => line), ...told].join(", ");
  };
  return { game, ada, walk, goTo };
}

test("with the key, a walk unlocks a door, whether or not there is a way round", async () => {
  const { ada, walk } = await inTheKeep();
  await ada.type("get all", "south");
  expect(await walk("vault")).toBe("north, unlock down, open down, down");
  expect(await walk("loft")).toBe("up, unlock north, open north, north, up");
});

test("without the key it goes round, or stops and says why", async () => {
  const { ada, walk } = await inTheKeep();
  expect(await walk("vault")).toBe(
    "unlock down, The way is barred by a grate, and you know no other.",
  );
  expect(await walk("cell")).toBe("The way is barred by a portcullis, and you know no other.");
  expect(await walk("loft")).toBe("unlock north, east, open northwest, northwest, up");
  expect(ada.last("room").name).toBe("Loft");
});

test("it goes by the doors as it finds them, and not as they were last seen", async () => {
  const { game, ada, walk } = await inTheKeep();
  const grate = [...game.world.things.loaded()].find(({ name }) => name === "a grate");
  await ada.type("get all", "unlock down", "open down", "south");
  await game.turn(() => grate.require(Lockable).update({ locked: true }));
  expect(await walk("vault")).toBe("north, unlock down, open down, down");
  await ada.type("up", "close down", "lock down", "south");
  await game.turn(() => grate.require(Lockable).update({ locked: false, closed: false }));
  expect(await walk("vault")).toBe("north, down");
});

test("it stops when a step ends somewhere else", async () => {
  const { ada, walk, goTo } = await inTheKeep();
  await ada.type("south");
  expect(await walk("stair", () => goTo("loft"))).toBe("north, You stop here.");
});
