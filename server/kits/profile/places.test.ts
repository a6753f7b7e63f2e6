import {
  createInstance,
  defineGame,
  flagValue,
  hasFlag,
  move,
  Passing,
  roomIn,
  setFlag,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { addNote } from "./feedback/notes.ts";
import { MOST_FROM_ONE_ACCOUNT, MOST_NOTES } from "./feedback/send-note.ts";
import { profile } from "./index.ts";

const yaml = {
  "port.yaml": `
area: port
start: quay
recalls:
  guild: { to: inn, if: { actor: { flag: member } }, cooldown: 1s }
rooms:
  quay: { name: Quay, exits: { north: inn, east: lane, west: vault } }
  inn: { name: Inn }
  lane: { name: Lane, contents: [{ kind: bird, name: a gull, behaviors: { combatant: { health: 99 } } }] }
  vault: { name: Vault, traits: [no-recall, soundproof] }
  pit: { name: Pit }
  cell: { name: Cell, exits: { up: { to: quay, door: { name: a grating, locked: true } } } }
`,
  "moor.yaml": "{ area: moor, rooms: { top: { name: Top, exits: { east: bog } }, bog: {} } }",
};

async function stage() {
  const game = await startTestGame({
    yaml,
    game: defineGame({
      name: "profile",
      uses: [basic, profile],
      listen: (on) =>
        on(Passing, ({ mover, manner, cancel }) => {
          if (manner === "walk" && hasFlag(mover, "frozen")) cancel("You are frozen.");
        }),
    }),
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob", { role: "admin" })];
  const put = (player, key) => game.turn(() => move(player.thing, game.room(key), { force: true }));
  return { game, ada, bob, put };
}

test("a shout carries through its area alone, as speech, and then needs a breath", async () => {
  const { game, ada, bob, put } = await stage();
  const [cy, di] = [await game.join("Cyril"), await game.join("Dinah")];
  await put(bob, "port/inn");
  await put(cy, "moor/top");
  await put(di, "port/vault");
  for (const player of [cy, di]) player.read();
  await ada.type("shout Fire!");
  expect(bob.read()).toContain('Ada shouts, "Fire!"');
  expect([bob.last("text").channel, ada.last("text").own]).toEqual(["say", true]);
  expect(cy.read() + di.read()).toBe("");
  expect(await ada.type("shout Fire!")).toMatch(/another 15 seconds/);
  await bob.type("ignore ada");
  await game.tick(15);
  expect(await ada.type("shout Fire!")).toMatch(/^You shout/);
  expect(bob.read()).toBe("");
});

test("recall goes where the files say, and its wait outlasts a restart", async () => {
  const { game, ada, put } = await stage();
  expect(await ada.type("recall")).toBe("You are there already.");
  await game.turn(() => setFlag(ada.thing, "member"));
  expect(await ada.type("recall")).toContain("Inn");
  await game.tick();
  await game.reload({ ...yaml, "port.yaml": yaml["port.yaml"].replace("member", "other") });
  expect(await ada.type("recall")).toContain("Quay");
  await put(ada, "moor/top");
  await game.restart();
  expect(await ada.type("recall")).toBe("You can recall again in 10 minutes.");
});

test("recall is no way out of a cell, an instance, a draft, a fight or a freeze", async () => {
  const { game, ada, bob, put } = await stage();
  const refusal = "You cannot recall from here.";
  for (const key of ["port/vault", "port/pit", "port/cell"]) {
    await put(ada, key);
    expect(await ada.type("recall"), key).toBe(refusal);
  }
  await game.turn((world) => move(ada.thing, roomIn(createInstance(world, "moor"), "top")));
  expect(await ada.type("recall")).toBe(refusal);

  await bob.type("@area new Fen", "@dig east Reeds");
  expect(await bob.type("pronouns he", "recall")).toContain(refusal);
  await bob.type("@goto port/inn");
  expect(flagValue(bob.thing, "pronouns")).toBe("he");
  await game.turn(() => setFlag(bob.thing, "frozen"));
  expect(await bob.type("recall")).toBe("You are frozen.");

  await put(ada, "port/lane");
  expect(await ada.type("kill gull", "recall")).toMatch(/You are in a fight/);
});

test("staff page through notes, go to their rooms and close them", async () => {
  const { game, ada, bob } = await stage();
  expect(await ada.type("north", "bug It leaks.")).toMatch(/bug report is saved/);
  expect(bob.read()).toContain("Ada has sent in a note");
  expect(await ada.type("bug It leaks.")).toMatch(/sent that already/);
  for (let count = 1; count < MOST_FROM_ONE_ACCOUNT; count += 1) await ada.type(`idea ${count}`);
  expect(await ada.type("idea More.")).toMatch(/not saved/);
  expect(await ada.type("@feedback")).not.toContain("leaks");
  await bob.type("typo Key.", "@forcerename Ada Edith");
  await game.restart();

  expect(await bob.type("@feedback")).toMatch(/page 1 of 2.*More: @feedback 2$/s);
  expect(await bob.type("@feedback 2")).toMatch(/1\. Edith's bug report, .* in Inn .*It leaks/);
  const go = bob.last("text").spans.find((span) => span.command?.startsWith("@goto"));
  expect(await bob.type(go.command)).toMatch(/^Inn/);
  expect(await bob.type("@feedback close 1 99")).toMatch(/No open note has the number 99/);
  expect(await bob.type("@feedback close 1 2")).toBe("Closed: 1 and 2.");
  expect(await bob.type("@feedback bug")).toMatch(/nothing/);

  await bob.type("@eraseaccount Edith", "Edith");
  expect(await bob.type("@feedback idea")).toMatch(/nothing/);
  const note = { sort: "bug", at: 0, authorId: "x", author: "X", room: {}, words: "" };
  await game.turn((world) => {
    for (let count = 1; count < MOST_NOTES; count += 1) addNote(world, note);
  });
  expect(await bob.type("bug One more.")).toMatch(/list is full/);
});

test("a draft's entry leads nobody's `recall` astray", async () => {
  const wip = "{ area: wip, draft: true, rooms: { den: {} }, recalls: { a: { to: port/pit } } }";
  const game = await startTestGame({
    yaml: { ...yaml, "wip.yaml": wip },
    game: defineGame({ name: "profile", uses: [basic, profile] }),
  });
  const ada = await game.join("Ada");
  await ada.type("north");
  expect(await ada.type("recall")).toMatch(/\nQuay/);
});
