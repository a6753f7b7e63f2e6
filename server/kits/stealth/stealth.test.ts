import {
  Commanding,
  create,
  defineCommand,
  defineGame,
  type Module,
  setAttribute,
} from "hearthwild";
import { basic } from "hearthwild/basic";
import { groups, stealth } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { Finder, MOST_REMEMBERED } from "./finds.ts";

const WORLD = `
area: t
start: hall
kinds:
  pin: { is: item, name: a pin, properties: [lockpick] }
  box: { is: fixture, behaviors: { container: {}, lockable: { locked: true } } }
  note: { is: item, name: a note, traits: [hidden] }
  bag: { is: item, name: a bag, behaviors: { container: {} }, contents: [note] }
rooms:
  hall:
    name: Hall
    exits:
      north: den
      east: { to: study, door: { name: a gate, locked: true, traits: [pickable] } }
      west: { to: vault, door: { name: a slab, locked: true, traits: [hidden] } }
      priest hole: { to: nook, back: out, behaviors: { hearthwild.hidden: { difficulty: 25, clue: [hearth] } } }
    contents:
      - { kind: item, name: a ruby, behaviors: { hearthwild.hidden: { difficulty: 15 } } }
      - { kind: item, name: a daisy }
      - { kind: box, name: a reliquary }
      - { kind: box, name: a safe, behaviors: { hearthwild.pickable: { difficulty: 21 } } }
  den:
    name: Den
    contents: [{ kind: npc, name: a wolf, flags: [aggressive], behaviors: { combatant: { health: 99, damage: 1 } } }]
  study: { name: Study }
  vault: { name: Vault }
  nook: { name: Nook }
  lodge:
    name: Lodge
    exits: { north: study }
    contents: [{ kind: npc, name: a porter, events: [{ on: arriving, call: say, with: { text: "Halt, {actor}!" } }] }]
`;

async function hall(dice = 0.5, module: Module = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic, groups, stealth, module] }),
    yaml: WORLD,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  game.fixDice(dice);
  for (const player of [ada, bob]) player.read();
  return { game, ada, bob };
}

test("a hider is unseen but reachable, until they act or speak", async () => {
  const { game, ada, bob } = await hall();
  const staff = await game.join("Cyril", { role: "builder" });
  bob.read();
  await ada.type("hide", "look", "inventory", "get moon", "tell bob Psst", "chat Psst");
  expect(bob.read()).toMatch(/^Ada tells you.*\n.*Ada.*Psst.*$/);
  expect(await bob.type("look")).not.toContain("Ada");
  expect(await bob.type("who")).toContain("Ada");
  expect(await staff.type("look")).toContain("Ada");
  await ada.type("get daisy");
  expect(bob.read()).toBe("Ada comes out of hiding.\nAda takes a daisy.");
  await game.tick(5);
  await ada.type("hide", "say Boo");
  expect(bob.read()).toMatch(/Ada comes out of hiding.\nAda says/);
});

test("a failure must be waited out, and the alert see a hider or find them", async () => {
  const { game, ada, bob } = await hall(0);
  expect(await ada.type("hide", "hide", "sneak north")).toMatch(/still shows.\nGive it.*\nGive it/);
  game.fixDice(0.5);
  await game.tick(5);
  await ada.type("hide");
  expect(await bob.type("search")).toContain("You find Ada, hiding!");
  await game.tick(5);
  await game.turn(() => setAttribute(bob.thing, "alertness", 2));
  await ada.type("hide");
  expect(await bob.type("look")).toContain("Ada");
});

test("a sneak is missed by onlookers, by scan and by a wolf, until they attack", async () => {
  const { game, ada, bob } = await hall();
  await ada.type("sneak n");
  await game.tick(6);
  expect([ada.read(), bob.read()]).toEqual(["", ""]);
  expect(await bob.type("scan")).toBe("north: a wolf.\neast: the gate is in the way.");
  expect(await ada.type("kill wolf")).toContain("You come out of hiding.");
  expect(await ada.type("hide", "sneak south")).toMatch(/fight.\n.*fight/);
});

test("each finds for themselves, and keeps it through a restart", async () => {
  const { game, ada, bob } = await hall(0.9);
  expect(await ada.type("west", "priest hole")).not.toMatch(/slab|locked|Nook/);
  expect(await ada.type("search")).toMatch(/leads west!.*a ruby!|a ruby!.*leads west!/s);
  expect(ada.last("exits").exits.map(({ direction }) => direction)).toContain("west");
  expect(await bob.type("get ruby", "west")).toMatch(/no ruby here.\nYou can't go that way.$/);
  expect(JSON.stringify(bob.events)).not.toMatch(/a ruby|slab|priest/);
  await game.restart();
  const [ada2, bob2] = [await game.join("Ada"), await game.join("Bob")];
  expect(await ada2.type("west", "get ruby", "drop ruby")).toMatch(/slab is locked.*take a ruby/s);
  expect(await bob2.type("get ruby")).toContain("You take a ruby.");
});

test("a clue finds a named exit, a follower learns it, and old finds give way", async () => {
  const { game, ada, bob } = await hall(0);
  const found = Array.from({ length: MOST_REMEMBERED }, (_, index) => `old/${index}`);
  await game.turn(() => ada.thing.require(Finder).update({ found }));
  await bob.type("follow ada");
  expect(await ada.type("search the hearth")).toContain("leads by the priest hole!");
  await ada.type("priest hole");
  await game.tick(1);
  expect(bob.thing.parent?.name).toBe("Nook");
  expect(ada.thing.require(Finder).state.found.slice(0, -1)).toEqual(found.slice(1));
  game.fixDice(0.5);
  expect(await ada.type("sneak out", "scan", "sneak priest")).toMatch(/priest hole: Bob.*Nook/s);
});

test("only a lock that is opted in can be picked, with a tool and in time", async () => {
  const { game, ada } = await hall(0.1);
  expect(await ada.type("pick gate")).toContain("nothing that would pick it");
  await game.turn(() => create("t/pin", ada.thing));
  expect(await ada.type("pick reliquary")).toContain("can't be picked");
  expect(await ada.type("pick the lock on the safe")).toContain("beyond your skill");
  expect(await ada.type("pick west")).toBe("You see no lock there.");
  expect(await ada.type("pick east", "use pin on gate")).toMatch(/it holds.\nGive it 10 seconds/);
  game.fixDice(0.9);
  await game.tick(10);
  expect(await ada.type("pick gate lock with pin", "open gate", "east")).toContain("Study");
});

test("`pick` still picks things up", async () => {
  const { ada } = await hall();
  for (const line of ["pick daisy", "pick up daisy", "pick the daisy up"])
    expect(await ada.type(line, "drop daisy")).toContain("You take a daisy.");
});

test("`sneak` and `pick` are no way round a rule against `go` or `get`", async () => {
  const { ada } = await hall(0.9, {
    listen: (on) =>
      on(Commanding, ({ command, cancel }) => {
        if (["go", "get"].includes(command.name)) cancel("You are in irons.");
      }),
  });
  expect(await ada.type("sneak north", "pick daisy")).toBe("You are in irons.\nYou are in irons.");
});

test("a game's own command shows a hider unless it is quiet, whatever its topic", async () => {
  const saying = (name: string, quiet?: boolean) =>
    defineCommand({ name, quiet, topic: "you", help: "", run: ({ actor }) => actor.tell(name) });
  const { ada, bob } = await hall(0.9, { commands: [saying("ponder", true), saying("yodel")] });
  await ada.type("hide", "ponder");
  expect(await bob.type("look")).not.toContain("Ada");
  await ada.type("yodel");
  expect(await bob.type("look")).toContain("Ada");
});

test("a sneak who is stopped is not told that they move", async () => {
  const { ada } = await hall(0.9);
  expect(await ada.type("sneak east")).toBe("The gate is locked.");
});

test("one who cannot see can feel for a hidden exit, and search their own bag", async () => {
  const { game, ada } = await hall(0.9, {
    perception: { canSee: (viewer, thing) => thing !== viewer.parent },
  });
  await game.turn(() => create("t/bag", game.room("t/nook")).placeIn(ada.thing));
  const found = await ada.type("search");
  expect(found).toMatch(/feel along the walls.*leads west!.*a note!/s);
  expect(found).not.toContain("ruby");
});

test("a watcher's panes follow their alertness at once", async () => {
  const { game, ada, bob } = await hall();
  await ada.type("hide");
  await game.turn(() => setAttribute(bob.thing, "alertness", 5));
  expect(bob.last("contents").added).toMatchObject([{ name: "Ada" }]);
});

test("a greeting does not name a sneak to those who miss them", async () => {
  const { game, ada, bob } = await hall(0.9);
  await game.turn(() => [ada, bob].map(({ thing }) => thing.placeIn(game.room("t/study"))));
  await bob.type("south");
  await ada.type("sneak south");
  expect(bob.read()).toBe('A porter says, "Halt, someone!"');
});
