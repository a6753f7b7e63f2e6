import { create, isWorn } from "hearthwild";
import { light } from "hearthwild/kits";
import { goldOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { namesIn, startVillage, VILLAGE, villageGame } from "../test-support/village.ts";

test("a parcel carries the very Things and the gold through a crash, and is collected once", async () => {
  const { game, ada, bob, cat } = await startVillage();
  await bob.type("get bag", "get hat", "wear hat");
  const ids = bob.thing.children.map(({ id }) => id);
  expect(await bob.type("mail parcel bag, hat and 4 gold to cat = For you.")).toContain(
    "It holds a bag and a hat, with 4 gold.",
  );
  expect([namesIn(bob.thing), goldOf(bob.thing)]).toEqual([[], 6]);
  await game.restart({ yaml: VILLAGE.replace(/ {2}hat: .*\n/, "").replace("bag, hat,", "bag,") });

  expect(await cat.type("mail delete 1")).toContain("First mail take 1 or mail return 1");
  expect(await cat.type("north", "mail take 1")).toContain("collected at the office");
  expect(await cat.type("south")).toContain("A parcel waits for you");
  expect(await cat.type("mail take 1", "mail take 1")).toMatch(
    /you take a bag and a hat, with 4 gold.*\n.*has no parcel/,
  );
  expect(cat.thing.children.map(({ id }) => id)).toEqual(ids);
  expect([namesIn(cat.thing), goldOf(cat.thing), cat.thing.children.some(isWorn)]).toEqual([
    ["a bag", "a ruby", "a hat"],
    14,
    false,
  ]);
  expect(await bob.type("mail sent", "mail recall 1")).toMatch(/^No parcel.*\nNo parcel/);
  expect(await ada.type(`@trail #${ids[1]}`)).toMatch(
    /Bob put a hat.* in a parcel in the post for Cat.*Cat took a hat.* from a parcel in the post/s,
  );
});

test("a parcel that is refused leaves everything with its sender", async () => {
  const { game, ada, bob, cat } = await startVillage({ thingsInParcel: 2, parcels: 1 });
  await bob.type("get bag", "get hat", "get ring");
  await game.turn(() => create("npc", bob.thing, { name: "a mouse" }));
  await cat.type("ignore bob");
  const refusals = {
    "mail hat and ring to ada": "bound to you",
    "mail bag and hat to ada": "2 things at most",
    "mail hat and 11 gold to ada": "only 10 gold",
    "mail parcel -3 gold to ada": "whole number",
    "mail parcel gold to ada": "How much?",
    "mail mouse to ada": "alive",
    "mail parcel ruby to ada": /out/,
    "mail parcel hat to bob": "yourself",
    "mail hat and 2 gold to cat": "closed to you",
  };
  for (const [line, refusal] of Object.entries(refusals))
    expect(await bob.type(line), line).toMatch(refusal);
  expect([namesIn(bob.thing).length, goldOf(bob.thing)]).toEqual([5, 10]);
  expect(await bob.type("mail 1 gold to ada", "mail recall 1", "mail 1 gold to ada")).toContain(
    "1 parcel in the post",
  );
  expect(await ada.type("@area new den", "@goto den", "mail 1 gold to bob")).toContain("a draft");
});

test("what cannot be carried stays in the post", async () => {
  const { bob, cat } = await startVillage({}, { limits: { carriedThings: 3 } });
  await bob.type("get bag", "get hat", "mail all and all my gold to cat");
  expect(await cat.type("get ring", "mail take")).toMatch(
    /you take a bag, with 10 gold.*rest stays/s,
  );
  await cat.type("drop ring", "mail take");
  expect(namesIn(cat.thing)).toEqual(["a bag", "a ruby", "a hat"]);
});

test("a parcel comes back, to a full mailbox too, when it is returned, lapses or loses its addressee", async () => {
  const { game, ada, bob, cat } = await startVillage({ letters: 3, parcelDays: 10 / 86_400 });
  await ada.type("mail bob a", "mail bob b", "mail bob c");
  await bob.type("mail 1 gold to cat", "mail 2 gold to ada", "quit");
  expect(await cat.type("mail return 1", "mail return 1")).toMatch(
    /goes back to Bob.*\n.*no parcel/,
  );
  await game.restart();
  await game.tick(12);
  expect(await ada.type("mail take")).toContain("No parcel");

  const back = await game.join("Bob");
  await back.type("mail parcel cat 4 gold");
  await cat.type("mail 5 gold to bob");
  await ada.type("mail delete bob", "@eraseaccount Cat", "Cat");
  expect((await back.type("mail")).match(/back from/g)).toHaveLength(3);
  await back.type("mail take");
  expect([goldOf(back.thing), await back.type("mail")]).toEqual([
    10,
    expect.stringContaining("(3 letters"),
  ]);
});

test("a parcel outlasts its sender, and an item that ends in it leaves no empty parcel", async () => {
  const { game, ada, bob, cat } = await startVillage();
  await bob.type("get hat");
  const [hat] = bob.thing.children;
  await bob.type("mail 3 gold to cat", "mail hat to cat");
  await game.turn(() => hat?.destroy());
  await ada.type("@eraseaccount Bob", "Bob");
  expect(await cat.type("mail return 1", "mail read 2", "mail take")).toMatch(
    /nobody to send it back to.*has perished.*you take 3 gold/s,
  );
});

test("a gift that is in the post is neither fetched out nor given twice", async () => {
  const give = "{ on: asked, if: { actor: { lacks: ruby } }, call: give, with: { kind: ruby } }";
  const yaml = VILLAGE.replace("ring, cork]", `{ kind: npc, name: a clerk, events: [${give}] }]`);
  const { bob, cat } = await startVillage({}, { yaml });
  await bob.type("ask clerk about rubies", "mail ruby to cat");
  expect(await bob.type("ask clerk about rubies")).toContain(
    "The ruby that you had is in a parcel in the post, waiting for someone else.",
  );
  expect(await cat.type("mail 1")).toContain("holds a ruby");
  await bob.type("mail recall 1", "ask clerk about rubies");
  expect(await cat.type("mail 1")).toContain("gone back to the sender");
  expect(await bob.type("mail take", "mail 2")).toMatch(/^No parcel.*taken out.*mail delete 2/s);
  expect(namesIn(bob.thing)).toEqual(["a ruby"]);
});

test("a lit torch burns nothing in the post", async () => {
  const yaml = VILLAGE.replace("bound: {}", "hearthwild.lamp: { burnsFor: 5s }");
  const { game, bob, cat } = await startVillage({}, { game: villageGame({}, light), yaml });
  await bob.type("get ring", "light ring", "mail ring to cat");
  await game.tick(6);
  expect(await cat.type("mail take", "mail 1")).toMatch(/you take a ring.*You have collected/s);
  await game.tick(6);
  expect(cat.read()).toMatch(/burns/);
});

test("a draft's post office and board rules count for nothing outside it", async () => {
  const draft = `{ area: d, draft: true, rooms: { shed: {} },
    postOffices: { new: { room: shed, name: the shed } }, boards: { market: { read: admin } } }`;
  const yaml = [VILLAGE.replace(/postOffices.*\n/, ""), draft];
  const { bob } = await startVillage({}, { yaml });
  expect(await bob.type("get hat", "mail parcel hat to cat")).toContain("It holds a hat");
  expect(await bob.type("board write Eggs = Fresh today.", "board")).toMatch(/1.*Eggs/);
});
