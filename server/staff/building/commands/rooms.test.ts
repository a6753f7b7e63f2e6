import { describe, expect, test } from "vitest";
import { exitsOf } from "../../../features/space/exit.ts";
import { expectToSurviveRestart, namesIn } from "../../../test-support/scenes.ts";
import {
  exported,
  goOffline,
  refusal,
  succeed,
  visitor,
  workshop,
} from "../test-support/workshop.ts";

test("@dig makes a room and both exits for everyone at once, and the builder stays put", async () => {
  const { game, ada } = await workshop();
  const bob = await visitor(game, "Bob", "den/entrance");
  await succeed(ada, "@dig N The Fox's Well", "@dig down Fox Well one-way");

  expect(ada.thing.parent).toBe(game.room("den/entrance"));
  expect(bob.last("exits")?.exits.map(({ direction }) => direction)).toEqual(["north", "down"]);
  expect(await bob.type("north")).toMatch(/The Fox's Well\nExits: south/);
  expect(exitsOf(game.room("den/fox-well-2"))).toEqual([]);
  await expectToSurviveRestart(game);
});

test("named exits are dug, linked, described, hung with doors, exported and unlinked", async () => {
  const { game, ada } = await workshop();
  const ways = (room: string) => exitsOf(game.room(room)).map(({ state }) => state.direction);
  await succeed(
    ada,
    '@dig "rope ladder/down" Loft',
    "@link chute loft",
    "@dig east/out Shed",
    "@describe rope ladder = It sways.",
    "@door rope ladder a trapdoor open",
    "rope ladder",
    "@describe down = A long drop.",
    "close trapdoor",
  );
  expect(await ada.type("down")).toBe("The trapdoor is closed.");
  await succeed(ada, "open down", "down");
  expect(await ada.type("look rope ladder")).toContain("It sways.");
  expect([ways("den/entrance"), ways("den/loft"), ways("den/shed")]).toEqual([
    ["east", "chute", "rope ladder"],
    ["down"],
    ["out"],
  ]);
  expect(JSON.stringify(await exported(game))).toContain("rope ladder");

  await succeed(ada, "@unlink rope ladder", "@destroy chute", "east", "@unlink out");
  expect(["entrance", "loft", "shed"].flatMap((room) => ways(`den/${room}`))).toEqual([]);
  await succeed(ada, "@undo", "out");
  await expectToSurviveRestart(game);
});

describe("a mistake changes nothing", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@dig north Well");

  test.each([
    ["@dig The Attic", "Name a direction first"],
    ["@dig nroth Attic", 'Did you mean "north"?'],
    ["@dig upward Attic", 'Did you mean "up"?'],
    ["@dig quit Attic", 'The command "quit" hides'],
    ["@dig east", "Name the room too"],
    ["@dig north Other", "There is an exit north already"],
    ["@link east nowhere", "There is no such room"],
    ["@link west hall", "Hall has an exit east already"],
    ["@unlink west", "There is no exit west"],
    ["@door west", "There is no exit west"],
    ["@door north none", "There is no door that way"],
    ["@door north a gate key iron-key", "@kind KEY item NAME makes one"],
    ["@door north locked key rusty key", "in one word"],
    ["@area rename", "Use new, list"],
    ["@area new", "Name it too"],
  ])("%s is refused with its cure", async (line, cure) => {
    expect(await refusal(game, ada, line)).toContain(cure);
  });
});

test("@link joins rooms, and @unlink parts them from either side", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@dig north Well", "@link up well", "@link east Well --one-way", "north");
  expect(await ada.type("look")).toContain("Exits: south and down.");

  await succeed(ada, "@unlink down", "south", "@unlink east");
  expect(await ada.type("look")).toContain("Exits: north.");
  await succeed(ada, "@unlink north");
  expect(exitsOf(game.room("den/well"))).toEqual([]);
});

test("a door is hung, changed and removed from either side, and is declared once", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@kind key item a bone key",
    "@create key",
    "get key",
    "@dig north Well",
    "north",
  );
  await succeed(ada, "@door south an oak door, key key");
  expect(await ada.type("south")).toBe("The oak door is locked.");
  await succeed(ada, "unlock south", "open south", "south", "@rename north door = a yew door");
  expect(await ada.type("look")).toContain("north (yew door, open)");

  await succeed(ada, "@door north closed");
  expect(exported(game)["den.yaml"]).toContain("door: {name: a yew door, closed: true, key: key}");
  await succeed(ada, "open north", "north", "@door south none");
  expect(exported(game)["den.yaml"]).toContain("north: well\n");
});

test("an implied way back can be described, and made the only way", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@dig north Well",
    "@door north a gate open",
    "north",
    "@describe south = Steps go up.",
  );
  expect(await ada.type("look south")).toContain("Steps go up.");

  await succeed(ada, "@set south oneWay = true");
  expect(exitsOf(game.room("den/entrance"))).toEqual([]);
  expect(await ada.type("look")).toContain("south (gate, open)");
});

test("a door that a player unlocked locks again when a builder says so, or undoes", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@kind key", "@create key", "@dig north Well", "@door north locked key key");
  const bob = await visitor(game, "Bob", "den/entrance");
  await succeed(bob, "get key", "unlock north", "open north");
  await succeed(ada, "@set north locked = true");
  expect(await bob.type("north")).toBe("The door is locked.");

  await succeed(ada, "@door north closed");
  await succeed(bob, "lock north");
  await succeed(ada, "@door north open");
  await succeed(bob, "close north");
  await succeed(ada, "@undo 2");
  await succeed(bob, "unlock north");
  await succeed(ada, "@redo 2");
  expect(await bob.type("north")).toContain("Well");
});

test("@destroy of a room lands everyone safely, and leaves no exit dangling", async () => {
  const { game, ada } = await workshop();
  await succeed(
    ada,
    "@dig north Well",
    "@dig east Shed",
    "east",
    "@link down well one-way",
    "down",
  );
  await succeed(ada, "@create item a pail", "@dig up Loft");
  const [bob, cy] = [
    await visitor(game, "Bob", "den/well"),
    await visitor(game, "Cyd", "den/well"),
  ];
  await goOffline(game, cy);

  await succeed(ada, "@destroy here");
  expect(namesIn(game.room("tower/hall"))).toEqual(expect.arrayContaining(["Ada", "Bob"]));
  expect(bob.read()).toContain("is no more");
  expect((await game.join("Cyd")).thing.parent?.name).toBe("Hall");
  const ways = ["entrance", "shed", "loft"].map((key) =>
    exitsOf(game.room(`den/${key}`)).map(({ state }) => state.to),
  );
  expect(ways).toEqual([["den/shed"], ["den/entrance"], []]);

  await succeed(ada, "@undo");
  expect(namesIn(game.room("den/well"))).toEqual(expect.arrayContaining(["a pail", "up", "south"]));
});

test("the start room and its area stay, until an admin moves the start", async () => {
  const { game, ada } = await workshop();
  const root = await visitor(game, "Root", "tower/hall", "admin");
  for (const line of ["@destroy here", "@destroy area"])
    expect(await refusal(game, root, line)).toContain("New players start in that room");
  expect(await refusal(game, root, "@area draft")).toContain("cannot start in a draft area");
  expect(await refusal(game, ada, "@area start")).toContain("Only an admin");
  expect(await refusal(game, ada, "@set area start = entrance")).toContain("An admin moves");

  await succeed(root, "@goto den/entrance", "@area start", "@goto hall", "@destroy area");
  expect(Object.keys(exported(game))).toEqual(["den.yaml"]);
  expect((await game.join("Newt")).thing.parent?.name).toBe("Entrance");
});

test("a room that a trigger names is not destroyed from under it", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@dig north Well", "@bind heard teleport {to: well}");
  expect(await refusal(game, ada, "@destroy room well")).toContain(
    'still needed by the room "den/entrance", in its "events"',
  );
});
