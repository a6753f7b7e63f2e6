import { create, createInstance, move, roomIn, setProperty, statOf, type Thing } from "hearthwild";
import { engage, recovery, startCooldown } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { KeptStore, TestBackups } from "../../../server/staff/rollback/test-support/kept-store.ts";
import { startWilds } from "../test-support/wilds.ts";
import { tentOf, tentsIn } from "./camps/camp.ts";
import { storeOf } from "./camps/store.ts";

const [store, backups] = [new KeptStore(), new TestBackups()];
const { game, ada, goTo, hero, sites } = await startWilds({ store, backups });
const [pam, pip] = [await hero("Pam"), await hero("Pip")];
const SPOT = { x: 0, y: 6 };
const waitOut = () =>
  game.turn(() => ["pitch", "return"].map((deed) => startCooldown(pam.thing, `camp ${deed}`, 0)));
const stored = () => game.turn(() => storeOf(pam.thing)?.children.length);
const pearlsOn = (holder: Thing) =>
  holder.children.filter((thing) => thing.is("wilds/pearl")).length;

test("a camp is pitched on open frontier, seen by others, marked, and restful", async () => {
  expect(await pam.type("camp here")).toContain("only on the frontier");
  await goTo(pam, (await sites("lair", 2))[0]);
  expect(await pam.type("camp")).toContain("spoken for");
  await goTo(pam, { x: 0, y: 5 });
  const usual = statOf(pam.thing, recovery);
  await pam.type("north", "camp");
  expect(statOf(pam.thing, recovery)).toBe(2 * usual);
  expect(pam.last("marks")?.marks).toContainEqual(expect.objectContaining({ label: "Your camp" }));
  await goTo(pip, SPOT);
  expect(pip.read()).toContain("Pam's camp");
  expect(await pam.type("south", "camp here", "north")).toContain("Give it 2 minutes");
});

test("one room takes three camps", async () => {
  await goTo(ada, SPOT);
  await ada.type("camp");
  await pip.type("camp");
  const dot = await hero("Dot");
  await goTo(dot, SPOT);
  expect(await dot.type("camp")).toContain("no level ground");
});

test("a lit torch is not stashed, even in a bag", async () => {
  await game.turn(() => ["town/torch", "town/knapsack"].map((kind) => create(kind, pip.thing)));
  expect(await pip.type("light torch", "put torch in knapsack", "stash knapsack")).toContain(
    "Put it out first",
  );
});

test("the store is private, holds twelve, and a restore clones none of them", async () => {
  await game.turn(() => Array.from({ length: 13 }, () => create("wilds/pearl", pam.thing)));
  const [ruin] = await sites("ruin", 1);
  await goTo(pam, ruin);
  game.world.saveMoment();
  await game.settle();
  const pages = [];
  for await (const page of store.pages()) pages.push(page);
  backups.kept.push({
    name: "first",
    game: "classic",
    madeAt: game.world.clock.now(),
    bytes: 0,
    pages,
  });
  await pam.type("delve");
  await goTo(pam, SPOT);
  expect(await pam.type("stash all pearls")).toContain("holds only 12");
  expect(await pip.type("unstash all", "look pam's camp", "get all from pam's camp")).not.toContain(
    "pearl",
  );
  expect(await pam.type("stash 5 gold")).toContain("Put it in a bag");
  expect(await pam.type("look pearl")).toContain("not quite round");
  expect(await pam.type("camp strike")).toContain("Empty its store");
  expect(await ada.type("@restore Pam from first confirm")).toContain("left there (12)");
  expect([await stored(), pearlsOn(pam.thing)]).toEqual([12, 1]);
  await goTo(pam, ruin);
  expect(await pam.type("delve")).toContain("You have had all");
});

test("a return is no way out of a dungeon, a cell, a copy, a draft or a fight, and has a wait", async () => {
  const square = game.room("town/hearth-square");
  const from = async (place: () => Thing) => {
    await game.turn(() => move(pam.thing, place(), { force: true }));
    return pam.type("camp return");
  };
  expect(await from(() => game.room("downstairs/parlour"))).toContain("only from the town");
  expect(
    await from(() => roomIn(createInstance(game.world, "downstairs"), "parlour") as Thing),
  ).toContain("only from the town");
  await game.turn(() => setProperty(square, "no-recall", true));
  expect(await from(() => square)).toContain("only from the town");
  await game.turn(() => setProperty(square, "no-recall", false));
  expect(await ada.type("@area new Hollow", "camp return")).toContain("only from the town");
  await goTo(pam, { x: 0, y: 9 });
  await game.turn(() => engage(pam.thing, create("wilds/hare", pam.thing.parent as Thing)));
  expect(await pam.type("camp return")).toContain("middle of a fight");
  await game.turn(() => move(pam.thing, square, { force: true }));
  await game.tick(2);
  expect(await from(() => square)).toContain("Pam's camp");
  expect(await from(() => square)).toContain("Give it 10 minutes");
});

test("a tent that a builder takes away, and gives back too late, makes no second camp", async () => {
  await goTo(ada, SPOT);
  expect(await pip.type("look pam's camp")).toContain("A sheet of canvas");
  await ada.type(`@destroy #${tentOf(pip.thing)?.id}`);
  await game.turn(() => startCooldown(pip.thing, "camp pitch", 0));
  expect(await pip.type("south", "camp")).toContain("You pitch");
  await ada.type("@undo");
  expect(tentsIn(ada.thing.parent as Thing)).toHaveLength(3);
  expect(await pip.type("north")).not.toContain("Pip's camp");
});

test("the store outlasts a move, a destroyed room and its owner", async () => {
  await waitOut();
  await goTo(pam, { x: 1, y: 7 });
  await pam.type("camp here", "west");
  await goTo(ada, SPOT);
  expect(tentsIn(ada.thing.parent as Thing)).toHaveLength(1);
  await game.turn(() => tentOf(pam.thing)?.parent?.destroy());
  expect(await pam.type("camp return")).toContain("no camp");
  await waitOut();
  await pam.type("camp", "unstash pearl");
  expect([await stored(), pearlsOn(pam.thing)]).toEqual([11, 2]);
  const room = pam.thing.parent as Thing;
  await ada.type("@forcerename Pam Peg");
  expect(tentsIn(room)[0]?.name).toBe("Peg's camp");
  await ada.type("@eraseaccount Peg", "Peg");
  expect([tentsIn(room).length, pearlsOn(room)]).toEqual([0, 11]);
});
