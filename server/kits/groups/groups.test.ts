import { create, defineBehavior, defineGame, z } from "hearthwild";
import { basic } from "hearthwild/basic";
import { groupOf, groups } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const yaml = `
area: a
start: yard
rooms:
  yard: { name: Yard, exits: { north: lane } }
  lane: { name: Lane }
`;

async function trio(uses, more = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "g", world: "unused", uses, ...more }),
    yaml,
  });
  const [ada, bob, cyd] = [await game.join("Ada"), await game.join("Bob"), await game.join("Cyd")];
  await bob.type("follow ada");
  await ada.type("group bob");
  for (const player of [ada, bob, cyd]) player.read();
  return { game, ada, bob, cyd };
}

test("a group travels and is listed in a game without fights", async () => {
  const { ada, bob } = await trio([groups]);
  await ada.type("north");
  expect(bob.read()).toMatch(/You follow Ada north\.\nLane/);
  expect(await bob.type("group")).toBe("Your group\nAda: here\nBob: here");
});

test("`gsay` reaches the members alone, and not one who ignores the speaker", async () => {
  const { ada, bob, cyd } = await trio([basic, groups]);
  expect([await bob.type("gsay ready?"), ada.read(), cyd.read()]).toEqual([
    "[group] Bob: ready?",
    "[group] Bob: ready?",
    "",
  ]);
  expect(await cyd.type("gsay me too")).toMatch(/no group/);
  await ada.type("ignore bob");
  await bob.type("gsay well?", "unfollow", "follow ada");
  expect(ada.read()).toBe("");
});

test("on `basic`, a member shares a kill", async () => {
  const { game, ada, bob, cyd } = await trio([basic, groups], {
    kinds: { rat: { is: "bird", name: "a rat", behaviors: { combatant: { health: 1 } } } },
  });
  await game.turn(() => create("rat", game.room("a/yard")));
  game.fixDice(0.9);
  await ada.type("kill rat");
  await game.tick(4);
  expect([/experience/.test(bob.read()), /experience/.test(cyd.read())]).toEqual([true, false]);
});

test("a group that was stored under the behavior's old name is still one", async () => {
  const Old = defineBehavior({
    name: "following",
    state: { leader: z.string(), grouped: z.boolean() },
  });
  const game = await startTestGame({
    game: defineGame({ name: "g", world: "unused", behaviors: [Old] }),
    yaml,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await game.turn(() => bob.thing.attach(Old, { leader: ada.thing.id, grouped: true }));
  await game.restart({ game: defineGame({ name: "g", world: "unused", uses: [groups] }) });
  expect(groupOf(ada.thing)).toEqual([ada.thing, bob.thing]);
});

test("a group can be listed, addressed and broken up in the dark", async () => {
  const perception = { canSee: () => !isDark, sightOnly: true };
  let isDark = false;
  const { ada, bob } = await trio([groups], { perception });
  isDark = true;
  expect(await bob.type("group")).toBe("Your group\nAda: here\nBob: here");
  expect(await bob.type("follow")).toBe("You are following Ada. To stop, unfollow.");
  await bob.type("gsay hello?");
  expect(ada.read()).toBe("[group] Bob: hello?");
  expect(await ada.type("follow")).toMatch(/followed by Bob/);
  expect(await ada.type("ungroup bob", "ungroup all")).toBe(
    "Bob stops following you.\nNobody is following you.",
  );
});

test("nobody follows round in a ring", async () => {
  const { ada, cyd } = await trio([groups]);
  await cyd.type("fo bob");
  expect(await ada.type("follow cyd")).toBe("They are following you.");
});
