import { defineBehavior, kindToMatch, Lockable, roomReference, z } from "hearthwild";
import { describe, expect, test } from "vitest";
import {
  exported,
  goOffline,
  refusal,
  succeed,
} from "../../staff/building/test-support/workshop.ts";
import { KEEP, robbedKeep, TOWN, WAYS, withKeep } from "../../test-support/keep.ts";
import {
  expectToSurviveRestart,
  inMemory,
  named,
  namesIn,
  plainGame,
  scene,
  theOne,
  yard,
} from "../../test-support/scenes.ts";
import { shelfOf } from "../shelf/lots.ts";

const CRYPT = KEEP.replace("  vault:\n", "  crypt:\n    was: vault\n");
const BRASS = KEEP.replaceAll("iron-key", "brass-key").replace(
  "an iron key",
  "an iron key, was: iron-key",
);
const CASTLE = KEEP.replace("area: keep", "area: castle\nwas: keep");
const ALL = CASTLE.replaceAll("iron-key", "brass-key")
  .replace("an iron key", "an iron key, was: iron-key")
  .replace("  vault:\n", "  crypt:\n    was: vault\n");
const GET_RUBY = ["unlock strongbox", "open strongbox", "get ruby from strongbox"];

const Compass = defineBehavior({
  name: "compass",
  state: { home: roomReference, seeks: z.array(kindToMatch) },
});

describe.each(WAYS)("a rename applied %s", (_, apply) => {
  test.each([
    ["a room", CRYPT],
    ["a kind", BRASS],
    ["an area", CASTLE],
    ["all three", ALL],
  ])(
    "of %s reaches an offline player, and taking the files back undoes it",
    async (_what, keep) => {
      const { game, ada } = await robbedKeep();
      await ada.type("open grate");
      await goOffline(game, ada);
      const before = withoutEpochs(inMemory(game));
      await apply(game, withKeep(keep));
      await apply(game, withKeep(`${keep}\n`));
      expect(shelfOf(game.world).lots).toEqual([]);
      await apply(game, withKeep());
      expect(withoutEpochs(inMemory(game))).toEqual(before);

      await apply(game, withKeep(keep));
      await game.join("Ada");
      expect(await ada.type(...GET_RUBY, "north")).toMatch(/You take a ruby[\s\S]*Den/);
      expect(named(game, "a crown")).toHaveLength(1);
      await expectToSurviveRestart(game);
    },
  );

  test("reaches builders' edits, their history and their rights, and references in state", async () => {
    const { game, ada, root } = await robbedKeep({ behaviors: [Compass] });
    const bea = await game.join("Bea", { role: "builder" });
    await succeed(
      root,
      "@link south keep/vault one-way",
      "@create keep/iron-key",
      "north",
      "@area grant Bea",
      "@describe Damp.",
    );
    await game.turn(() =>
      theOne(game, "a crown").attach(Compass, {
        home: "keep/vault",
        seeks: ["keep/iron-key", "item"],
      }),
    );
    await goOffline(game, ada);

    expect(await apply(game, withKeep(ALL))).not.toContain("warning");
    await game.join("Ada");
    expect(theOne(game, "a crown").require(Compass).state).toEqual({
      home: "castle/crypt",
      seeks: ["castle/brass-key", "item"],
    });
    expect(exported(game)["town.yaml"]).toMatch(/castle\/crypt[\s\S]*castle\/brass-key/);
    expect(game.room("castle/crypt").description).toBe("Damp.");
    await succeed(bea, "north", "@flag dusty");
    await succeed(root, "@undo 4");
    expect(game.room("castle/crypt").description).toBe("Cold stone.");
    expect(exported(game)["town.yaml"]).not.toContain("castle");
  });

  test("frees the old key, and an offline player's Thing is not taken for the new one", async () => {
    const { game, ada } = await robbedKeep();
    await goOffline(game, ada);
    await apply(game, withKeep(BRASS));
    await apply(
      game,
      withKeep(BRASS.replace(", was: iron-key }", " }\n  iron-key: { is: item, name: a fake }")),
    );
    await game.join("Ada");
    expect(await ada.type(...GET_RUBY)).toContain("You take a ruby");
  });

  test("reaches what is on the shelf", async () => {
    const { game, ada } = await robbedKeep();
    await apply(game, withKeep(""));
    await apply(game, withKeep(ALL));
    expect(await ada.type("north", ...GET_RUBY)).toContain("You take a ruby");
    expect(named(game, "a crown")).toHaveLength(1);
  });

  test("with no `was` is pointed out and clones nothing, and a late `was` still works", async () => {
    const { game, ada } = await scene(withKeep());
    await ada.type("north", "get crown", "get ruby", "drop ruby");
    expect(await apply(game, withKeep(KEEP.replace("  vault:", "  crypt:")))).toMatch(
      /keep.yaml:\d+:\d+: warning: The room "keep\/crypt" looks like a rename of "keep\/vault".*`was: vault`/,
    );
    expect([named(game, "a crown").length, named(game, "a ruby")]).toEqual([1, []]);
    await apply(game, withKeep(CRYPT));
    expect(namesIn(game.room("keep/crypt")).sort()).toEqual([
      "a ruby",
      "a strongbox",
      "an iron key",
      "north",
      "south",
    ]);
    await expectToSurviveRestart(game);
  });
});

/** Nor positions, since `children` has the order, and a door that changes sides gets a new one. */
function withoutEpochs(rows) {
  return rows.map(({ own: { epoch: _epoch, ...own }, position: _position, ...row }) => ({
    ...row,
    own,
  }));
}

test("a forgotten `was` that would strand players' things is refused, with the hint", async () => {
  const { game } = await robbedKeep();
  expect(await game.reload(withKeep(KEEP.replace("  vault:", "  crypt:")))).toMatch(
    /`was: vault`[\s\S]*nothing was changed/,
  );
  expect(
    await game.reload(
      withKeep(KEEP.replace("  crown: {", "  diadem: {").replace("[crown", "[diadem")),
    ),
  ).toMatch(/`was: crown`[\s\S]*nothing was changed/);
});

test("a `was` must name a key that is free", async () => {
  const { game } = await robbedKeep();
  expect(await game.reload(withKeep(CRYPT.replace("was: vault", "was: den")))).toContain(
    "which is still defined",
  );
  expect(
    await game.reload(withKeep(CRYPT.replace("name: Den", "name: Den, was: vault"))),
  ).toContain("Two rooms say");
  expect(await game.reload(withKeep(KEEP.replace("name: Den", "name: Den, was: lair")))).toContain(
    'has never had the room "keep/lair"',
  );
});

test("a trait is renamed in a Thing's own options", async () => {
  const files = (trait: string, was = "") =>
    yard(
      `{ kind: item, name: a fig, traits: [${trait}] }`,
      `traits: { ${trait}: { description: Sweet.${was} } }`,
    );
  const { game, ada } = await scene(files("ripe"));
  await ada.type("get fig");
  await game.reload(yard("", "traits: { ripe: { description: Sweet. } }"));
  await goOffline(game, ada);
  await game.reload(yard("", "traits: { soft: { description: Soft., was: ripe } }"));
  await game.join("Ada");
  expect([theOne(game, "a fig").is("t/soft"), theOne(game, "a fig").description]).toEqual([
    true,
    "Soft.",
  ]);
});

test("a door keeps its state when a rename gives it to its other side", async () => {
  const { game, ada } = await robbedKeep();
  await ada.type("open grate");
  const { id } = theOne(game, "a grate");
  await game.reload(withKeep(CRYPT.replace("crypt", "attic")));
  expect(theOne(game, "a grate")).toMatchObject({
    id,
    parents: [{ name: "north" }, { name: "south" }],
  });
  expect(theOne(game, "a grate").require(Lockable).state.closed).toBe(false);
});

test("a behavior's `was` takes over its state and builders' settings, and gives them back", async () => {
  const state = { balance: z.int().default(0), fee: z.int().default(1) };
  const Bank = defineBehavior({ name: "bank", state });
  const Account = defineBehavior({ name: "account", was: "bank", state });
  const files = (name: string) =>
    yard(`{ kind: fixture, name: a till, behaviors: { ${name}: {} } }`);
  const { game, ada } = await scene(files("bank"), { behaviors: [Bank] });
  await succeed(await game.join("Root", { role: "admin" }), "@set till fee = 5");
  await game.turn(() => ada.thing.attach(Bank, { balance: 70 }));
  await goOffline(game, ada);

  for (const type of [Account, Bank, Account]) {
    await game.restart({ game: plainGame({ behaviors: [type] }), yaml: files(type.name) });
    await game.join("Ada");
    expect([
      ada.thing.require(type).state.balance,
      theOne(game, "a till").require(type).state.fee,
    ]).toEqual([70, 5]);
    expect(game.warnings).toEqual([]);
    await ada.type("quit");
  }
});

describe("`@rekey`", () => {
  test.each([
    ["@rekey room keep/vault crypt", "crypt:\n    was: vault"],
    ["@rekey kind keep/iron-key = brass-key", "was: iron-key"],
    ["@rekey area keep castle", "was: keep"],
    ["@rekey room keep/vault town/bank", "was: keep/vault"],
  ])("%s reaches all, is exported, and is undone", async (line, written) => {
    const { game, ada, root } = await robbedKeep();
    await goOffline(game, ada);
    const [memory, files] = [inMemory(game), exported(game)];
    await succeed(root, line);
    expect(Object.values(exported(game)).join()).toContain(written);
    await game.restart();
    expect(game.warnings).toEqual([]);
    await succeed(root, "@undo");
    expect(exported(game)).toEqual(files);
    expect(withoutEpochs(inMemory(game)).map(({ id, origin, kind }) => [id, origin, kind])).toEqual(
      memory.map(({ id, origin, kind }) => [id, origin, kind]),
    );

    await succeed(root, "@redo");
    expect(await game.reload(exported(game))).toContain("Nothing had changed");
    expect(await root.type("@edits")).toBe("No edit overrides the world files.");
    await game.join("Ada");
    expect(await ada.type(...GET_RUBY)).toContain("You take a ruby");
  });

  test("lets the files go on changing what they still have under the old key", async () => {
    const { game, root } = await robbedKeep();
    await succeed(root, "north", "@rekey crypt", "@rekey tomb");
    await game.reload(withKeep(KEEP.replace("Cold stone", "Wet stone")));
    expect(game.room("keep/tomb").description).toBe("Wet stone.");
    expect(exported(game)["keep.yaml"]).toContain("was: vault");
    expect(await succeed(root, "@dig up Vault")).toContain("(keep/vault-2)");
  });

  test.each([
    ["@rekey room keep/vault den", 'There is a room "den" already'],
    ["@rekey room keep/vault no/such", 'There is no area "no"'],
    ["@rekey room keep/vault a#b", "A key is made of"],
    ["@rekey room nowhere b", "That names no"],
    ["@rekey room", "Give the new key last"],
  ])("%s is refused", async (line, reason) => {
    const { game, root } = await robbedKeep();
    expect(await refusal(game, root, line)).toContain(reason);
  });

  test("is not for another's area, and moves the start with its room", async () => {
    const { game, root } = await robbedKeep();
    expect(
      await refusal(game, await game.join("Bea", { role: "builder" }), "@rekey plaza"),
    ).toContain("You may not build");
    await succeed(root, "@rekey plaza");
    await game.restart({ yaml: withKeep(KEEP, TOWN) });
    expect((await game.join("Cyd")).thing.parent?.origin).toBe("town/plaza");
  });
});

test("a `was` cannot take a key that a builder has used in the game", async () => {
  const { game, root } = await robbedKeep();
  await succeed(root, "north", "@dig down Crypt");
  expect(await game.reload(withKeep(CRYPT))).toContain("@rekey room keep/crypt NEW");
  await succeed(root, "@rekey room keep/crypt pit");
  expect(await game.reload(withKeep(CRYPT))).toContain("were reloaded");
});

test("a rename reaches the state of a behavior that the game lacked meanwhile", async () => {
  const { game, ada } = await robbedKeep({ behaviors: [Compass] });
  await game.turn(() => theOne(game, "a crown").attach(Compass, { home: "keep/vault", seeks: [] }));
  await game.restart({ game: plainGame(), yaml: withKeep(CRYPT) });
  await ada.type("drop crown");
  await game.restart({ game: plainGame({ behaviors: [Compass] }) });
  expect(theOne(game, "a crown").require(Compass).state.home).toBe("keep/crypt");
});

test("nor can the files give something else the key that `@rekey` gave", async () => {
  const { game, root } = await robbedKeep();
  await succeed(root, "@rekey kind keep/crown hat");
  const report = await game.reload(withKeep(KEEP.replace("kinds:", "kinds:\n  hat: { is: item }")));
  expect(report).toContain('a builder has given that key to "keep/crown"');
});

test("an export of a rekeyed room in a rekeyed area loads with no warning", async () => {
  const { game, root } = await robbedKeep();
  await succeed(root, "north", "@rekey crypt", "@rekey area castle");
  expect(await game.reload(exported(game))).toBe(
    "The world files were reloaded. Nothing had changed.",
  );
});

test("a late `was` forgets no line that the room has had under either key", async () => {
  const { game, ada } = await scene(withKeep());
  await ada.type("north", "get crown", "get key");
  const crownless = KEEP.replace("[crown, ", "[");
  const crypt = crownless.replace("  vault:", "  crypt:");
  for (const keep of [crownless, crypt, crypt.replace("[iron-key, ", "["), CRYPT])
    expect(await game.reload(withKeep(keep))).toContain("were reloaded");
  expect(["a crown", "an iron key"].map((name) => named(game, name).length)).toEqual([1, 1]);
});
