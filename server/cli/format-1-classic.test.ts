import { createReadStream } from "node:fs";
import { areaByKey, move, type Thing } from "hearthwild";
import { goldOf } from "hearthwild/rpg";
import { startTestGame, type TestPlayer } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "../../games/classic/game.ts";
import { withDescendants } from "../engine/core/events.ts";
import { readBackup } from "../storage/backup/backup-file.ts";
import { MemoryStore } from "../storage/memory-store.ts";

// The README beside the backup says how release 0.1.0 played it.
const BACKUP = new URL("./test-support/format-1/classic.backup.gz", import.meta.url);
const GIVERS = {
  "town/survey-office": "surveyor",
  "town/watch-house": "captain",
  "town/post-office": "postmistress",
  "town/hearth-square": "guide",
};

const store = new MemoryStore();
const { pages } = await readBackup("classic", createReadStream(BACKUP));
for await (const page of pages) await store.commit(page);
const game = await startTestGame({ game: classic, store });

const namesIn = (holder: Thing) => holder.children.map(({ name }) => name);

async function callOnEveryGiver(player: TestPlayer) {
  for (const [room, giver] of Object.entries(GIVERS)) {
    await game.turn(() => move(player.thing, game.room(room)));
    await player.type(`talk to ${giver}`, `talk to ${giver}`);
  }
}

test.each([
  ["Hatheld", "Take a hat", 0],
  ["Fought", "Buy something", 0],
  ["Bought", "Go back to Mrs Pell", 10],
  ["Levhalf", "The burial ground", 0],
  ["Levunpaid", "That makes all three", 20],
  ["Levearly", "Apply at the Survey Office", 20],
  ["Levdone", "Apply at the Watch House", 0],
  ["Goobegun", "kill goose", 0],
  ["Goounpaid", "Report to the Watch House", 20],
  ["Keylost", "The Sitting Tenant", 0],
  ["Lethand", "Take the letter Downstairs", 0],
  ["Letlost", "Take the letter Downstairs", 0],
  ["Letunpaid", "Take her answer", 30],
  ["Letdone", "The Sitting Tenant", 0],
])("%s is shown '%s', and is paid %i gold", async (name, next, owed) => {
  const player = await game.join(name);
  expect(JSON.stringify(player.last("pane"))).toContain(next);
  const gold = goldOf(player.thing);
  await callOnEveryGiver(player);
  expect(goldOf(player.thing) - gold).toBe(owed);
  const carried = namesIn(player.thing);
  expect(carried).toEqual([...new Set(carried)]);
  expect(carried).toContain(
    /Letunpaid|Letdone/.test(name) ? "a carrier's red scarf" : "a yellowed letter",
  );
  await player.type("quit");
});

test("a group holds, and its follower follows", async () => {
  const [leader, follower] = [await game.join("Leader"), await game.join("Follower")];
  expect(await leader.type("east", "group")).toContain("Follower: level 1");
  expect(follower.last("room").name).toBe("Shim Market");
});

test("a found room keeps its text, its exits and what was left in it", async () => {
  const seen = await (await game.join("Rover")).type("look");
  expect(seen).toContain("Cart ruts wander along the road, with weeds standing between them.");
  expect(seen).toMatch(/You see a currant bun\..*Exits: north, east, south and west\./s);
});

test("whoever wakes in what is now the dark can leave", async () => {
  const dancer = await game.join("Dancer");
  expect(dancer.read()).toContain("too dark to see");
  expect(await dancer.type("west")).toContain("The Wet Landing");
});

test("a builder's edits hold, beside what the files have gained", async () => {
  const bertha = await game.join("Bertha");
  expect(await bertha.type("look")).toMatch(/A builder was here\..*a stone bench/s);
  await bertha.type("@goto town/watch-house");
  expect(await bertha.type("look captain")).toMatch(/She has been edited\..*salutes/s);
  expect(await bertha.type("@goto town/post-office")).toContain("a cork board");
});

test("nothing that the town places is doubled, though some of its people now keep rounds", async () => {
  await game.tick(5);
  const all = await game.turn((world) => withDescendants([areaByKey(world, "town")]));
  const origins = all.flatMap(({ origin }) => origin ?? []);
  expect(origins).toEqual([...new Set(origins)]);
  for (const kind of ["lamplighter", "constable", "wedge-seller"])
    expect(all.filter((thing) => thing.is(`town/${kind}`))).toHaveLength(1);
});
