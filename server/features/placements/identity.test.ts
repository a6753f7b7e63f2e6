import { create } from "hearthwild";
import { describe, expect, test } from "vitest";
import { exported, goOffline, succeed } from "../../staff/building/test-support/workshop.ts";
import { WAYS } from "../../test-support/keep.ts";
import { inMemory, named, namesIn, scene, theOne } from "../../test-support/scenes.ts";

const KINDS = `kinds:
  crown: { is: item, name: a crown }
  pearl: { is: item, name: a pearl }
  pouch: { is: item, name: a pouch, behaviors: { container: {} } }`;
const box = (kind: string, name: string, more = "") =>
  `{ kind: ${kind}, name: ${name}, behaviors: { container: {} }${more} }`;
const world = (yard: string, shed = "") =>
  `area: t\nstart: yard\n${KINDS}\nrooms:\n  yard: { name: Yard, exits: { east: shed }, contents: [${yard}] }\n  shed: { name: Shed, contents: [${shed}] }\n`;
const inRoom = (game, room: string) =>
  namesIn(game.room(`t/${room}`)).filter((name) => /^an? /.test(name));

describe("a line that replaces one whose Thing a player carries", () => {
  async function carried(isOffline: boolean) {
    const { game, ada } = await scene(world(box("item", "a casket")));
    await game.turn(() => create("item", theOne(game, "a casket"), { name: "a nugget" }));
    await ada.type("get casket");
    if (isOffline) await goOffline(game, ada);
    return { game, ada };
  }

  test.each([false, true])(
    "is refused, with the line and the cure (offline: %s)",
    async (isOffline) => {
      const { game } = await carried(isOffline);
      const before = inMemory(game);
      expect(await game.reload(world("{ kind: item, name: a turnip }"))).toMatch(
        /world.yaml:\d+:\d+: It is unclear whether "a turnip" is the Thing that was "a casket".*`id: was-1`/,
      );
      expect(inMemory(game)).toEqual(before);
      await expect(game.restart()).rejects.toMatchObject({ code: "PLACEMENT_UNCLEAR" });
    },
  );

  test("is a new Thing if it has a new id", async () => {
    const { game, ada } = await carried(false);
    await game.reload(world("{ id: turnip, kind: item, name: a turnip }"));
    expect([namesIn(ada.thing), inRoom(game, "yard")]).toEqual([["a casket"], ["a turnip"]]);
    await game.reload(world(box("item", "a casket")));
    expect([namesIn(ada.thing), inRoom(game, "yard")]).toEqual([["a casket"], []]);
  });

  test("is the same Thing if it says so, and what is inside stays in reach", async () => {
    const { game, ada } = await carried(false);
    await game.reload(world("{ id: was-1, kind: item, name: a jar }"));
    expect([namesIn(ada.thing), inRoom(game, "yard")]).toEqual([["a jar"], []]);
    expect(await ada.type("get nugget from jar")).toContain("You take a nugget");
  });

  test("never turns it into another kind", async () => {
    const { game, ada } = await carried(true);
    await game.reload(world("{ id: was-1, kind: pearl }"));
    await game.join("Ada");
    expect(namesIn(ada.thing)).toEqual(["a casket"]);
  });
});

describe.each(WAYS)("files applied %s", (_, apply) => {
  test("tell a reworded chest from a hearth that is added above it", async () => {
    const { game, ada } = await scene(world(`${box("fixture", "an oak chest")}, pouch`));
    await ada.type("get pouch", "put pouch in chest");
    await apply(
      game,
      world(`{ kind: fixture, name: a hearth }, ${box("fixture", "a worn chest")}, pouch`),
    );
    expect(theOne(game, "a pouch").parent?.name).toBe("a worn chest");
  });

  test("leave a pearl that a player has stored, wherever that is", async () => {
    const { game, ada } = await scene(world("pearl, pouch"));
    await ada.type("get all", "put pearl in pouch", "east", "drop pouch");
    for (const contents of ["pouch", "", "pearl, pouch"]) {
      await apply(game, world(contents));
      expect(
        theOne(game, "a pearl")
          .ancestors.slice(0, 2)
          .map(({ name }) => name),
      ).toEqual(["a pouch", "Shed"]);
    }
  });

  test("move a Thing with its id, with all that is in it, also by way of two saves", async () => {
    const chest = (name: string) => box("fixture", name, ", id: hoard");
    const { game, ada } = await scene(world(`${chest("a chest")}, pearl`));
    await ada.type("get pearl", "put pearl in chest");
    await apply(game, world("pearl", chest("a coffer")));
    expect(
      theOne(game, "a pearl")
        .ancestors.slice(0, 2)
        .map(({ name }) => name),
    ).toEqual(["a coffer", "Shed"]);
    await apply(game, world("pearl"));
    await apply(game, world(`pearl, ${chest("a bin")}`));
    expect(
      theOne(game, "a pearl")
        .ancestors.slice(0, 2)
        .map(({ name }) => name),
    ).toEqual(["a bin", "Yard"]);
  });

  test("make no second crown when its line moves, is nested, or goes and returns", async () => {
    const { game, ada } = await scene(world("crown, pouch"));
    await ada.type("get crown");
    for (const files of [
      world("pouch", "crown"),
      world("{ kind: pouch, contents: [crown] }"),
      world("pouch"),
      world("pouch", "crown"),
      world("pouch, crown"),
      world("pouch, { kind: crown, name: The Crown of Ages }"),
    ]) {
      await apply(game, files);
      expect(
        [...game.world.things.loaded()]
          .filter((thing) => thing.is("t/crown"))
          .map(({ parent }) => parent),
      ).toEqual([ada.thing]);
    }
  });

  test("carry a builder's change along with a placement that they move", async () => {
    const { game } = await scene(world("{ kind: pearl, id: it }"));
    await succeed(await game.join("Root", { role: "admin" }), "@describe pearl = Pink.");
    expect(await apply(game, world("", "{ kind: pearl, id: it }"))).not.toContain("Conflict");
    expect(theOne(game, "a pearl")).toMatchObject({
      description: "Pink.",
      parent: { name: "Shed" },
    });
  });
});

test("two chests that are reworded beyond recognition are not guessed at", async () => {
  const { game, ada } = await scene(world(`${box("fixture", "a chest")}, pearl`));
  await ada.type("get pearl", "put pearl in chest");
  expect(
    await game.reload(
      world(`{ kind: fixture, name: a hearth }, ${box("fixture", "a coffer")}, pearl`),
    ),
  ).toContain("holds things of Ada's");
  expect(await game.reload(world("pearl", box("fixture", "a chest")))).toContain(
    'that was "a chest" of "t/yard"',
  );
});

test("with nothing at stake, a line is reworded without a question", async () => {
  const { game } = await scene(world("{ kind: item, name: a fig }"));
  const { id } = theOne(game, "a fig");
  await game.reload(world("{ kind: item, name: a plum }"));
  expect(theOne(game, "a plum").id).toBe(id);
});

test("an id is one line's in an area", async () => {
  const { game } = await scene(world("{ kind: pearl, id: it, count: 2 }"));
  expect(await game.reload(world("{ kind: pearl, id: it }", "{ kind: crown, id: it }"))).toMatch(
    /Two placements of this area have the id "it".*The other is at/,
  );
});

test("`@destroy` of what a reset has replaced leaves every player's copy, and `@undo` makes no more", async () => {
  const { game, ada } = await scene(
    `reset: { every: 2s }\n${world(`crown, ${box("fixture", "a chest")}`)}`,
  );
  for (let round = 0; round < 3; round += 1) {
    await ada.type("get crown", "put crown in chest");
    await game.tick(2);
  }
  const root = await game.join("Root", { role: "admin" });
  await succeed(root, "@destroy crown");
  await game.tick(10);
  expect(named(game, "a crown").map(({ parent }) => parent?.name)).toEqual(
    Array(3).fill("a chest"),
  );
  await succeed(root, "@undo");
  await game.tick(10);
  expect(named(game, "a crown")).toHaveLength(4);
});

test("a line whose fields move into a kind, or that moves to another area, makes no second Thing", async () => {
  const { game, ada } = await scene(world("{ kind: item, name: a crown }, pearl"));
  await ada.type("get all");
  expect(await game.reload(world("crown, pearl"))).toContain("`id: was-1`");
  await game.reload(
    `${world("{ kind: crown, id: was-1 }")}---\narea: u\nrooms: { cave: { contents: [t/pearl] } }`,
  );
  expect(["a crown", "a pearl"].map((name) => theOne(game, name).parent)).toEqual([
    ada.thing,
    ada.thing,
  ]);
});

test("the files of before an exported `@move` put a filled chest back with no question", async () => {
  const files = world(`${box("fixture", "a chest")}, pearl`);
  const { game, ada } = await scene(files);
  await ada.type("get pearl", "put pearl in chest");
  await succeed(await game.join("Root", { role: "admin" }), "@move chest to shed");
  await game.restart({ yaml: exported(game) });
  await game.restart({ yaml: files });
  expect(theOne(game, "a pearl").parent?.parent?.name).toBe("Yard");
});
