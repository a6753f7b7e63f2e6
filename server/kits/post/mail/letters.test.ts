import { defineCommand, defineGame } from "hearthwild";
import { post } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { startVillage, VILLAGE, villageGame } from "../test-support/village.ts";

test("a letter reaches a player who is offline, outlasts a crash, and can be answered", async () => {
  const { game, bob, cat } = await startVillage();
  await cat.type("quit");
  expect(await bob.type("north", "mail send cat Sums = 1 + 1 = 2, `quit` {x}")).toContain(
    "is sent",
  );
  await game.restart();
  const back = await game.join("Cat");
  expect(JSON.stringify(back.events)).toContain("1 unread letter");
  expect(await back.type("read mail")).toContain("1. Sums, from Bob, just now (new)");
  expect(await back.type("mail 1")).toContain("\n1 + 1 = 2, `quit` {x}\n");
  expect(await back.type("mail read")).toContain("no unread mail");
  await back.type("mail reply 1 = Quite.");
  expect(bob.read()).toContain("You have new mail from Cat: Re: Sums. To read it: mail read 1");
});

test("the text is asked for, the question can be cancelled, and short forms are understood", async () => {
  const { bob, cat } = await startVillage();
  await bob.type(
    "mail send cat Asked",
    "north",
    "mail send cat Dropped",
    "cancel",
    "mail cat hello there",
  );
  expect(await bob.type("mail send nobody Hi")).toContain("No character has that name");
  expect(await bob.type("mail cat 5 gold")).toContain("mail parcel 5 gold to Cat");
  expect(await cat.type("mail")).toMatch(/2 letters.*\n1\. Asked.*\n2\. hello there/);
  expect(await cat.type("mail read 1")).toContain("\nnorth\n");

  expect(await cat.type("mail delete 1", "mail delete 1")).toMatch(/is deleted.*\n.*no letter 1/);
  await bob.type("mail cat again");
  expect(await cat.type("mail delete all", "mail")).toMatch(
    /2 are kept.*\n.*\n2\. hello.*\n3\. again/,
  );
  expect(await cat.type("mail delete bob")).toBe("2 letters are deleted.");
});

test("a mailbox has limits, and one sender cannot fill it", async () => {
  const limits = { letters: 3, lettersFromOne: 2, textLength: 9, writingsPerMinute: 3 };
  const { game, ada, bob, cat } = await startVillage(limits);
  expect(await bob.type("mail cat 1234567890")).toContain("the most is 9");
  expect(await bob.type(`mail send cat ${"x".repeat(81)} = a`)).toContain("80 characters");
  expect(await bob.type("mail cat a", "mail cat b", "mail send cat c")).toContain(
    "2 of your letters",
  );
  expect(await ada.type("mail cat d", "mail cat e")).toMatch(/is sent.*\n.*is full/);
  expect(await cat.type("mail")).toContain("3 letters, 3 unread");
  expect(await bob.type("mail ada f", "mail ada g")).toMatch(/is sent.*\n.*Try again in 1 minute/);
  await game.tick(60);
  expect(await bob.type("mail ada g")).toContain("is sent");
});

test("newcomers may write, mutes and ignore hold, and an old letter can be reported", async () => {
  const { game, ada, bob, cat } = await startVillage({}, { limits: { newcomerSeconds: 600 } });
  expect(await bob.type("mail send cat You = You smell.")).toContain("is sent");
  await game.restart();
  await cat.type("ignore bob", "mail read 1", "report bob rude letter");
  expect(await ada.type("@reports 1")).toContain("Bob wrote, under “You”: You smell.");
  expect(await bob.type("mail cat more")).toContain("full, or closed to you");
  await ada.type("@mute bob 1h rude");
  expect(await bob.type("mail send ada Sorry")).toMatch(/muted/);
  expect(await ada.type("mail")).toContain("no mail");
});

test("mail follows a rename, is in a download, and goes with an erasure", async () => {
  const { game, ada, bob, cat } = await startVillage();
  await bob.type("mail send cat Hello = From me.", "board post Sale = One goat.");
  await cat.type("mail send bob Secret = Under the mat.");
  await ada.type("@forcerename Bob Ned");
  expect(await cat.type("mail")).toContain("Hello, from Ned");
  await bob.type("account download");
  expect(JSON.stringify(bob.last("download"))).toMatch(/Under the mat.*One goat/);

  await ada.type("@eraseaccount Ned", "Ned");
  expect(await cat.type("mail 1", "mail reply 1 = Hi", "board")).toMatch(
    /from someone.*From me.*no longer with us.*no notes/s,
  );
  for (const name of ["mailboxes", "letter-texts", "note-texts"]) {
    const keys = (await game.store.listRecords(`game/hearthwild.${name}`)).map(({ key }) => key);
    expect(keys.map((key) => key.split("/")[0])).toEqual(
      name === "note-texts" ? [] : [cat.thing.id],
    );
  }
});

test("a game keeps its own mail", async () => {
  const own = defineCommand({
    name: "mail",
    help: "Own.",
    run: ({ actor }) => actor.tell("Clink."),
  });
  const game = await startTestGame({ game: villageGame({}, { commands: [own] }), yaml: VILLAGE });
  expect(await (await game.join("Ada")).type("mail", "read mail")).toMatch(
    /^Clink\.\nYou (do not|don't|see no|can)/,
  );
});

test("letters and parcels work without rpg, and anywhere if there is no post office", async () => {
  const yaml = "{ area: a, start: r, rooms: { r: { contents: [{ kind: item, name: a pie }] } } }";
  const game = await startTestGame({
    game: defineGame({ name: "bare", world: import.meta.dirname, uses: [post] }),
    yaml,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  expect(await ada.type("mail 2 gold to bob")).toBe("You have no gold.");
  await ada.type("get pie", "mail pie to bob");
  expect(await bob.type("mail take")).toBe("From the parcel you take a pie.");
});
