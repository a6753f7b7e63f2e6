import { expect, test } from "vitest";
import { rowOf } from "../../../engine/core/thing-row.ts";
import { exported, refusal, succeed, visitor, workshop } from "../test-support/workshop.ts";

test("a builder changes nothing in an area that is not theirs", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@goto hall");
  const lines = `@dig west Annex; @link west den/entrance one-way; @unlink up; @door up; @door east none; @describe Mine.
    @rename hat = a cap; @create item; @kind jug; @destroy hat; @destroy room store; @destroy east door
    @set east locked = true; @set up description = x; @set kind hat name = x; @flag dark; @bind heard say Boo
    @area draft; @area open; @rename area = Mine`;
  for (const line of lines.split(/[;\n]/))
    expect(await refusal(game, ada, line.trim())).toContain("You may not build in Signal Tower");
  expect(await refusal(game, ada, "@area grant Ada")).toContain("Only an admin or the owner");

  await succeed(ada, "get hat", "@goto den/entrance", "drop hat");
  for (const line of ["@rename hat = a cap", "@destroy hat", "@rename room tower/hall = Mine"])
    expect(await refusal(game, ada, line)).toContain("You may not build in Signal Tower");
});

test("no reference from a builder's own area changes another", async () => {
  const { game, ada } = await workshop();
  expect(await refusal(game, ada, "@link north hall")).toContain("change an exit of Hall");
  for (const line of [
    "@bind heard spawn {kind: wolf, room: tower/hall}",
    "@bind heard unlock {direction: east, room: tower/hall}",
    "@set events = [{on: heard, call: stop, also: [{call: teleport, with: {to: tower/store}}]}]",
  ])
    expect(await refusal(game, ada, line)).toContain("reach into Signal Tower");

  await succeed(ada, "@link north hall one-way", "@door north a gate");
  expect(await refusal(game, ada, "@set north oneWay = false")).toContain("change an exit of Hall");
});

test.each([
  ["its own", ["@goto den/entrance", "@link east hall"]],
  ["the other", ["@link west den/entrance"]],
])(
  "a way in that an admin declared on %s side is not the builder's to change",
  async (_, lines) => {
    const { game, ada } = await workshop();
    await succeed(await visitor(game, "Root", "tower/hall", "admin"), ...lines);
    await succeed(ada, "@dig up Loft", "@describe east = The tower.", "@undo");
    for (const line of ["@unlink east", "@door east locked", "@destroy here", "@destroy area"])
      expect(await refusal(game, ada, line)).toContain("may not build");
  },
);

test("an owner grants and revokes, and it lasts across a restart", async () => {
  const { game, ada } = await workshop();
  const bob = await visitor(game, "Bob", "den/entrance", "builder");
  await game.join("Pat");
  expect(await refusal(game, ada, "@area grant pat")).toContain("not a builder");
  await refusal(game, bob, "@describe Bob's.");
  await succeed(ada, "@area grant bob");
  await game.restart();

  await succeed(bob, "@describe Bob's.");
  expect(await bob.type("@area")).toContain("Ada (its owner), Bob and admins");
  for (const line of ["@area revoke Ada", "@area grant Pat", "@destroy area"])
    expect(await refusal(game, bob, line)).toContain("Only an admin or the owner");
  expect(Object.values(exported(game)).join()).not.toMatch(/Ada|owner/);

  await succeed(ada, "@area revoke Bob");
  expect(await refusal(game, bob, "@undo")).toContain("You may not build in Den");
});

test("a builder cannot touch a player, or what a player carries", async () => {
  const { game, ada } = await workshop();
  await succeed(ada, "@create item a pear");
  const bob = await visitor(game, "Bob", "den/entrance");
  await succeed(bob, "get pear");
  const before = [rowOf(bob.thing), rowOf(ada.thing)];

  for (const who of ["bob", "me", `#${bob.thing.id}`])
    for (const line of [
      `@set ${who} player.role = admin`,
      `@flag ${who} cursed`,
      `@bind ${who} heard say Baa`,
      `@unbind ${who} item_offered`,
      `@rename ${who} = Sheep`,
      `@describe ${who} = Woolly.`,
      `@create item in ${who}`,
      `@destroy ${who}`,
    ])
      expect(await refusal(game, ada, line)).toBe("Building commands cannot change a player.");
  expect(await refusal(game, ada, "@destroy pear")).toContain("You see no pear");
  expect(await refusal(game, ada, "@set player = {username: Ada, role: admin}")).toContain(
    'Unknown key "player"',
  );
  expect([rowOf(bob.thing), rowOf(ada.thing)]).toEqual(before);
});
