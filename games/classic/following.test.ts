import { defineGame, hasFlag, Passing, setFlag } from "hearthwild";
import { drainPool, health } from "hearthwild/rpg";
import { expect, test } from "vitest";
import classic from "./game.ts";
import { yard } from "./test-support/yard.ts";

const withStunning = defineGame({
  name: "stunning",
  uses: [classic],
  listen(on) {
    on(Passing, ({ mover, cancel }) => {
      if (hasFlag(mover, "stunned")) cancel("You are stunned.");
    });
  },
});

const BARS_THE_WAY = {
  on: "leaving",
  if: { actor: { noFlag: "member" } },
  call: "block",
  with: { text: "Members only." },
};

/** Bob follows Ada, and is in her group. */
async function pair() {
  const scene = await yard(1, withStunning);
  const [ada, bob] = [await scene.hero("Ada"), await scene.hero("Bob")];
  await bob.type("follow ada");
  await ada.type("group bob");
  bob.read();
  return { ...scene, ada, bob };
}

test("`follow` alone says whom you follow and who follows you, and changes nothing", async () => {
  const { ada, bob } = await pair();
  expect(await bob.type("follow")).toBe("You are following Ada. To stop, unfollow.");
  expect(await ada.type("follow")).toBe("You are following nobody.\nYou are followed by Bob.");
  await ada.type("north");
  expect(bob.thing.parent).toBe(ada.thing.parent);
  await bob.type("south");
  expect(await bob.type("follow")).toContain("following Ada, who is not here.");
  await ada.type("quit");
  expect(await bob.type("follow")).toContain("following someone who has gone.");
});

test("`follow` alone offers the players here, each by a link of their own", async () => {
  const { hero } = await yard();
  const ada = await hero("Ada");
  expect(await ada.type("follow")).toBe("You are following nobody. To begin, follow SOMEONE.");
  await hero("Bobby");
  await hero("Bob");
  ada.read();
  expect(await ada.type("follow")).toContain("You could follow Bobby or follow Bob.");
  expect(await ada.type(ada.last("text").spans.findLast((span) => span.command).command)).toBe(
    "You now follow Bob.",
  );
});

test.each([
  ["fighting", "You are in a fight!"],
  ["stunned", "You are stunned."],
  ["barred", "Members only."],
])("a follower who is %s stays, and both are told", async (state, reason) => {
  const { game, ada, bob, make } = await pair();
  const here = bob.thing.parent;
  await make("post");
  if (state === "fighting") await bob.type("kill post");
  if (state === "stunned") await game.turn(() => setFlag(bob.thing, "stunned"));
  if (state === "barred") await make("foe", { events: [BARS_THE_WAY] });
  await game.turn(() => setFlag(ada.thing, "member"));
  expect(await ada.type("north")).toContain("Bob stays behind.");
  const told = bob.read();
  expect(told).toContain(reason);
  expect(told).toContain("Ada goes on without you.");
  expect(told).not.toContain("You follow");
  expect(bob.thing.parent).toBe(here);
});

test("a follower who is resting gets up and goes", async () => {
  const { game, ada, bob } = await pair();
  await game.turn(() => drainPool(bob.thing, health, 5));
  await bob.type("rest");
  await ada.type("north");
  expect(bob.read()).toMatch(/You follow Ada north\.\nYou get to your feet\./);
  expect(bob.thing.parent).toBe(ada.thing.parent);
});

test("a link-dead follower stays, shares nothing, and is in the group again on return", async () => {
  const { game, ada, bob, make } = await pair();
  const died = { on: "died", call: "set_flag", with: { who: "actor", flag: "slain" } };
  const foe = { behaviors: { combatant: { health: 1, experience: 30 } }, events: [died] };
  await bob.disconnect();
  await make("foe", foe);
  game.fixDice(0.9);
  expect(await ada.type("kill foe")).toContain("You gain 30 experience.");
  expect(hasFlag(game.character("Bob"), "slain")).toBe(false);
  expect(await ada.type("group")).toMatch(/Bob: .*here \(away\)/);
  expect(await ada.type("north")).toContain("Bob stays behind.");
  expect(game.character("Bob").parent).toBe(game.room("yard/yard"));

  await game.join("Bob");
  await make("foe", foe);
  await game.tick(2);
  expect(await ada.type("south", "kill foe")).toContain("You gain 15 experience.");
});

test("a follower who is sent away is told by whom", async () => {
  const { ada, bob } = await pair();
  await ada.type("ungroup bob");
  expect(bob.read()).toBe("Ada sends you away.\nYou go your own way.");
});
