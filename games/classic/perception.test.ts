import { defineGame, hasFlag, setFlag, type Thing } from "hearthwild";
import { engage } from "hearthwild/rpg";
import { expect, test } from "vitest";
import classic from "./game.ts";
import { yard } from "./test-support/yard.ts";

const veiled = defineGame({
  name: "veiled",
  uses: [classic],
  perception: {
    canSee: (_viewer, thing) =>
      !hasFlag(thing, "hidden") && !hasFlag(thing.parent ?? thing, "dark"),
    nameFor: (_viewer, thing) => (hasFlag(thing, "masked") ? "a stranger" : undefined),
  },
});

async function company() {
  const scene = await yard(1, veiled);
  const flag = (thing: Thing, name: string) => scene.game.turn(() => setFlag(thing, name));
  return { ...scene, flag, ada: await scene.hero("Ada"), bob: await scene.hero("Bob") };
}

test("a masked follower is grouped under the mask", async () => {
  const { ada, bob, flag } = await company();
  await flag(bob.thing, "masked");
  const start = ada.events.length;
  await bob.type("follow ada");
  expect(ada.read()).toContain(
    "A stranger now follows you. To share experience, group a stranger.",
  );
  expect(await ada.type("group a stranger")).toContain("A stranger: level 1");
  expect(JSON.stringify(ada.events.slice(start))).not.toContain("Bob");
});

test("an unseen follower comes and goes unnoticed, and an unseen member is not listed", async () => {
  const { ada, bob, flag } = await company();
  await bob.type("follow ada");
  await ada.type("group bob");
  await flag(bob.thing, "hidden");
  expect(await ada.type("group")).toBe('You are in no group. See "help company".');
  await bob.type("unfollow", "follow ada");
  expect(ada.read()).toBe("");
});

test("a leader is followed into the dark, but not when unseen", async () => {
  const { game, ada, bob, flag } = await company();
  const lane = game.room("yard/lane");
  await flag(lane, "dark");
  await bob.type("follow ada");
  await ada.type("north");
  expect(bob.thing.parent).toBe(lane);
  bob.read();
  await ada.type("south");
  expect([bob.thing.parent, bob.read()]).toEqual([lane, ""]);
});

test("an ability with no target picks no unseen foe", async () => {
  const { game, ada, make } = await company();
  const post = await make("post", { flags: ["hidden"] });
  await game.turn(() => engage(post, ada.thing));
  expect(await ada.type("bash")).toBe("Bash what?");
});
