import { expect, test } from "vitest";
import { startVillage, VILLAGE } from "../test-support/village.ts";

test("notes are shared between a board's Things, counted as unread, and outlast the Things", async () => {
  const { game, bob, cat } = await startVillage();
  await bob.type("board post Goat = For sale.", "write Cart", "Wanted.");
  expect(await cat.type("north")).toContain("You have not read 2 notes on the cork board");
  expect(await cat.type("read 2")).toMatch(
    /^Cart\nNote 2, by Bob, just now\nWanted\.\n.*board read 1/,
  );
  await game.reload(VILLAGE.replaceAll(/(, )?cork\]/g, "]"));
  expect(await cat.type("board")).toContain("no board here");
  await game.restart({ yaml: VILLAGE });
  await game.tick(6);
  expect(await cat.type("read board")).toMatch(
    /2 notes, 1 unread.*\n1\. Goat.*\(new\)\n2\. Cart, by Bob, just now\n/,
  );
  expect(await cat.type("board read", "board read")).toMatch(/For sale.*read all the notes/s);
  expect(await cat.type("board reply 1 How much?", "board")).toContain("3. Re: Goat, by Cat");
});

test("a board has limits, writers and moderators remove, and a pinned note never gives way", async () => {
  const { game, ada, bob, cat } = await startVillage();
  expect(await bob.type("board post A = a", "board post B = b", "board post C = c")).toContain(
    "You have 2 notes",
  );
  expect(await cat.type("board post D = d", "board post E = e")).toContain("no room");
  expect(await cat.type("board remove 1", "board pin 3")).toMatch(
    /Only its writer.*\nOnly a moderator/,
  );
  await ada.type("board pin 1");
  await game.tick(10);
  expect(await cat.type("board post E = e", "board")).toMatch(/1\. A.*pinned.*\n3\. D.*\n4\. E/);
  expect(await cat.type("remove 3", "board remove 3")).toMatch(/You take note 3.*\n.*no note 3/);
  expect(await ada.type("board remove 4", "@audit cat")).toContain("removenote");
});

test("roles, mutes and ignore hold, and a note can be reported after it has gone", async () => {
  const { ada, bob, cat } = await startVillage();
  await bob.type("board post Cat = Cat smells.");
  await cat.type("board 1");
  await bob.type("board remove 1", "board post More = Still does.");
  await cat.type("report bob rude note", "ignore bob");
  expect(await ada.type("@reports 1")).toContain("Cat smells.");
  expect(await cat.type("board", "board 2")).toMatch(/no notes.*whom you ignore/s);
  await ada.type("@mute bob 1h rude", "east");
  expect(await bob.type("board post Again = Yes.")).toContain("muted");

  expect(await ada.type("board post Plot = Shh.")).toContain(
    "board staff post Plot = Shh. or board news",
  );
  await ada.type("board staff post Plot = Shh.", "board news post Fair = Sunday.");
  const seen = await cat.type(
    "east",
    "board",
    "look black",
    "board staff 1",
    "board news post Me = Too.",
  );
  expect(seen).toMatch(/1\. Fair.*not for your eyes.*may not write/s);
  expect(seen).not.toMatch(/Plot|Shh|note on the black/);
});
