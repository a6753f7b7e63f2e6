import {
  createInstance,
  defineCommand,
  hasFlag,
  type Module,
  move,
  roomIn,
  setFlag,
} from "hearthwild";
import basic from "hearthwild/basic";
import { describe, expect, test } from "vitest";
import { checkSources } from "../../content/read-world.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { builtIn } from "../../staff/built-in.ts";
import { expectToSurviveRestart, scene } from "../../test-support/scenes.ts";
import { roomInfo, roomNumber } from "../../transports/telnet/gmcp-bodies.ts";
import { startSmallWorld, TOWN, waysOut } from "../frontier/test-support/small-world.ts";
import { exitsOf } from "../space/exit.ts";

const PORT = `
area: port
start: quay
rooms:
  quay:
    name: Quay
    exits:
      Rope  Ladder: { to: loft, back: d, description: It sways. }
      gangplank: { to: deck, back: ashore }
      north: { to: shed, back: out, door: { name: a tarred door, closed: true } }
      chute: { to: deck, flags: [secret] }
  deck:
    name: Deck
    exits: { hatch: { to: hold, back: ladder, door: { name: an iron lid, closed: true } } }
  hold: { name: Hold }
  loft: { name: Loft }
  shed: { name: Shed }
`;

const secrets: Module = {
  perception: {
    canSee: (viewer, thing) => !hasFlag(thing, "secret") || hasFlag(viewer, "keen"),
  },
};

const first = (text: string) => text.split("\n")[0];

describe("a named exit", async () => {
  const shouts = (name: string, givesWay: boolean) =>
    defineCommand({ name, givesWay, help: "", run: ({ actor }) => actor.tell(`${name}!`) });
  const commands = [shouts("gangplank", true), shouts("ashore", false)];
  const { game, ada } = await scene(PORT, { ...secrets, commands });
  const bob = await game.join("Bob");
  const from = async (room: string, ...lines: string[]) => {
    await game.turn(() => move(ada.thing, game.room(`port/${room}`)));
    ada.read();
    bob.read();
    return ada.type(...lines);
  };

  test.each([
    ["gangplank", "Deck"],
    ["GANG", "Deck"],
    ["go to the gangplank", "Deck"],
    ["cross the gangplank", "Deck"],
    ["rope ladder", "Loft"],
    ["rope-ladder.", "Loft"],
    ["climb up the ladder", "Loft"],
    ["chute", "Deck"],
    ["look at the rope ladder", "It sways."],
    ["gangplnak", 'There is no command "gangplnak". Did you mean "gangplank"?'],
    ["hatch", 'There is no command "hatch". Type "help" for a list.'],
    ["l", "Quay"],
  ])("%s", async (line, reply) => {
    expect(first(await from("quay", line))).toBe(reply);
  });

  test("is listed after the compass, and is a verb only in its room", async () => {
    expect(await from("quay", "look")).toContain(
      "Exits: north (tarred door, closed), gangplank and rope ladder.",
    );
    expect(ada.last("verbs")?.verbs).toContain("rope ladder");
    await ada.type("rope ladder");
    expect(ada.last("verbs")?.verbs).not.toContain("rope ladder");
    expect(ada.last("room")?.exits).toEqual([{ direction: "down", to: game.room("port/quay").id }]);
  });

  test("loses to a command that does not give way, and says what to send", async () => {
    expect(await from("deck", "ashore")).toBe("ashore!");
    expect(ada.last("room")?.exits[0]).toMatchObject({ direction: "ashore", command: "go ashore" });
    expect(first(await ada.type("go ashore"))).toBe("Quay");
  });

  test("is told of in words that fit its name", async () => {
    await from("quay", "gangplank", "go ashore", "rope ladder", "down", "chute");
    expect(bob.read().split("\n")).toEqual([
      "Ada leaves by the gangplank.",
      "Ada arrives by the gangplank.",
      "Ada leaves by the rope ladder.",
      "Ada arrives by the rope ladder.",
      "Ada leaves by a way that you cannot see.",
    ]);
  });

  test("that is unseen is not listed, suggested, shortened or looked at", async () => {
    const replies = await from("quay", "exits", "chu", "chutte", "go chu", "map words");
    expect(replies.replace('"chutte"', "")).not.toMatch(/chute/i);
    expect(ada.thing.parent?.name).toBe("Quay");
    expect(await ada.type("look chute")).toBe(
      (await ada.type("look flume")).replace("flume", "chute"),
    );
    expect(ada.last("verbs")?.verbs).not.toContain("chute");
    await game.turn(() => setFlag(ada.thing, "keen"));
    expect(ada.last("verbs")?.verbs).toContain("chute");
  });

  test("is marked on the drawn map, and listed under it", async () => {
    expect(await from("hold", "map")).toMatch(
      /Not drawn, from here: ladder \(iron lid, closed\)\.$/,
    );
    expect(await from("loft", "map")).not.toContain("Not drawn");
    await game.turn(() => move(bob.thing, game.room("port/quay")));
    expect(await bob.type("map")).toContain(
      "[*]\n |\n[@]\nKey: you (@) and a way that has a name (*).\nNot drawn, from here: gangplank and rope ladder.",
    );
  });

  test("shares its door with its way back", async () => {
    expect(await from("deck", "hatch")).toBe("The iron lid is closed.");
    await ada.type("open hatch", "hatch", "close ladder");
    expect(await ada.type("ladder")).toBe("The iron lid is closed.");
    await from("shed", "open out");
    expect(first(await from("quay", "north"))).toBe("Shed");
  });

  test("leads to the copy in an instance", async () => {
    const copy = await game.turn(() => createInstance(game.world, "port"));
    await game.turn(() => move(ada.thing, roomIn(copy, "deck")));
    await ada.type("open hatch", "hatch", "ladder", "go ashore");
    expect(ada.thing.parent).toBe(roomIn(copy, "quay"));
  });
});

test("a binding tells a named exit from the others", async () => {
  const bar = "{ on: leaving, if: { direction: gangplank }, call: block, with: { text: No. } }";
  const { ada } = await scene(PORT.replace("name: Quay", `events: [${bar}]`));
  expect(await ada.type("gangplank")).toBe("No.");
  expect(first(await ada.type("rope ladder"))).toBe("Loft");
});

test("a name needs no accents or apostrophes, and may be a direction of the game's language", async () => {
  const exits = "{ Café: b, king’s gate: b, sur: b, south: c }";
  const yaml = `area: t\nstart: a\nrooms:\n  a: { exits: ${exits} }\n  b: { exits: { out: a } }\n  c:`;
  const { ada } = await scene(yaml, { language: { verbs: { south: ["sur"] } } });
  for (const line of ["cafe", "CAFÉ", "kings gate", "king’s gate", "go king's", "go sur"])
    expect([line, first(await ada.type(line, "out"))]).toEqual([line, "b"]);
  expect(first(await ada.type("sur"))).toBe("c");
});

test("a creature wanders by a named exit, and one into a draft admits no player", async () => {
  const { game, ada } = await scene({
    "t.yaml": `area: t\nstart: a\nrooms:\n  a: { exits: { portal: d/r } }
  b: { exits: { chute: a }, contents: [{ kind: npc, name: a cat, behaviors: { wandering: { chancePercent: 100, stayInArea: true } } }] }`,
    "d.yaml": "area: d\ndraft: true\nrooms:\n  r: { exits: { vent: t/b } }",
  });
  await game.tick(2);
  expect(ada.read()).toContain("A cat arrives by the chute.");
  expect(await ada.type("portal")).toContain("still being built");
  const boss = await game.join("Boss", { role: "admin" });
  expect(first(await boss.type("portal"))).toBe("r");
});

test("a reload takes away both ends of an exit, even as their room is renamed", async () => {
  const { game, ada } = await scene(PORT);
  await ada.type("gangplank", "open hatch");
  await game.reload(
    PORT.replace(/hatch: (.*)ladder/, "scuttle: $1steps")
      .replace("to: hold", "to: bilge")
      .replace("hold: {", "bilge: { was: hold,"),
  );
  const ways = (room: string) => exitsOf(game.room(room)).map(({ state }) => state.direction);
  expect([ways("port/deck"), ways("port/bilge")]).toEqual([["ashore", "scuttle"], ["steps"]]);
  expect(ada.last("verbs")?.verbs.slice(-2)).toEqual(["ashore", "scuttle"]);
  await expectToSurviveRestart(game);
});

test("a way back that its own room declares is still one passage", async () => {
  const { game, ada } = await scene(`
area: t
start: a
rooms:
  a: { name: A, exits: { arch: { to: b, back: west } } }
  b: { name: B, exits: { west: { to: a, door: { name: a grille, closed: true } } } }
`);
  expect(await ada.type("look")).toBe("A\nExits: arch (grille, closed).");
  expect(exitsOf(game.room("t/a"))).toHaveLength(1);
});

test("a gate may have names on both sides, and a door", async () => {
  const gate = 'postern: { to: "0,2", back: town, door: { name: a wicket, closed: true } }';
  const { world, ada } = await startSmallWorld({ town: TOWN.replace('north: "0,2"', gate) });
  await ada.type("north", "open postern", "postern", "close town");
  expect(waysOut(ada)).toContain("town");
  await world.restart();
  const again = await world.join("Ada");
  expect(await again.type("town")).toBe("The wicket is closed.");
  expect(await again.type("map words")).toContain("Town: a wicket (closed).");
});

test("a builder links wild land to a room by names, and unlinks it from either end", async () => {
  const { world, ada } = await startSmallWorld();
  const boss = await world.join("Boss", { role: "admin" });
  await boss.type("north", "north", "@link burrow/tunnel town/store", "burrow");
  expect(waysOut(boss)).toEqual(["west", "tunnel"]);
  await boss.type("tunnel", "@unlink burrow", "look");
  expect(waysOut(boss)).not.toContain("burrow");
  await ada.type("east");
  expect(waysOut(ada)).toEqual(["west"]);
});

test("a door between two areas hangs in both named exits, and GMCP lists them", async () => {
  const { game, ada } = await scene({
    "z.yaml":
      "area: z\nstart: r\nrooms:\n  r: { exits: { arch: { to: a/r, back: out, door: { closed: true } } } }",
    "a.yaml": "area: a\nrooms:\n  r:",
  });
  await ada.type("open arch", "arch", "close out");
  expect(roomInfo(ada.last("room"))).toMatchObject({
    exits: { out: roomNumber(game.room("z/r").id) },
  });
  await game.restart();
  expect(await (await game.join("Ada")).type("out")).toBe("The door is closed.");
});

test("a fighter flees by the name of an exit", async () => {
  const yaml = PORT.replace(
    "name: Quay",
    "contents: [{ kind: npc, name: a docker, behaviors: { combatant: { health: 500 } } }]",
  );
  const { game, ada } = await scene(yaml, { uses: [basic] });
  const bob = await game.join("Bob");
  await ada.type("kill docker");
  game.fixDice(0);
  await ada.type("flee gang");
  expect(bob.read()).toContain("Ada flees by the gangplank!");
});

describe("check", () => {
  const rules = gatherRules([builtIn]);
  const problemsOf = (exits: string, more = "") => {
    const text = `area: t\nstart: a\nrooms:\n  a: { exits: { east: b, ${exits} }, ${more} }\n  b:\n`;
    return checkSources(rules, "world", [{ file: "a.yaml", text }]).lines.join("\n");
  };

  test.each([
    "out",
    "in",
    "door",
    "nest",
    "mouth",
    "town",
    "upstairs",
    "seat",
    "north gate",
    "north ward",
    "the northern",
    "astern",
    "the constructor",
    "toString",
  ])("takes the name %s", (name) => expect(problemsOf(`${name}: b`)).toBe(""));

  test.each([
    ["nroth: b", 'Did you mean "north"?'],
    ["esat: b", 'Did you mean "east"?'],
    ["upp: b", 'Did you mean "up"?'],
    ["south-wets: b", 'Did you mean "southwest"?'],
    ["arch: { to: b, back: dwon }", 'Did you mean "down"?'],
    ["upward: b", 'Did you mean "up"?'],
    ["downwards: b", 'Did you mean "down"?'],
    ["Northern: b", 'Did you mean "north"?'],
    ["south-easterly: b", 'Did you mean "southeast"?'],
    ["constructor: b", 'Write "the constructor"'],
    ["a>b: b", "cannot name an exit"],
    ["quit: b", 'The command "quit" hides the exit'],
    ["arch: { to: b, back: l }", 'The command "l" hides the exit'],
    ["open sea: b", 'hides what the command "open" would do'],
    ["arch: { to: b, back: out, oneWay: true }", "A one-way exit has no `back`"],
    ["arch: { to: b, back: west }", 'Two exits claim west from "t/b"'],
    ["arch: { to: b, back: out }, gap: { to: b, back: out }", 'Two exits claim out from "t/b"'],
  ])("objects to %s", (exits, message) => expect(problemsOf(exits)).toContain(message));

  const when = (on: string, name: string) =>
    `events: [{ on: ${on}, if: { direction: ${name} }, call: say, with: { text: Hm } }]`;
  const blocks = (name: string) =>
    `events: [{ on: leaving, call: block, with: { direction: ${name} } }]`;

  test.each([
    [when("leaving", "arch"), /^$/],
    [when("arriving", "out"), /^$/],
    [
      when("leaving", "acrh"),
      /warning: No exit "acrh" leads out of this room. Did you mean "arch"/,
    ],
    [when("arriving", "arch"), /No exit "arch" leads into this room. Use west or out/],
    [blocks("chute"), /No exit "chute"/],
    [`contents: [{ kind: npc, name: a guard, ${blocks("acrh")} }]`, /Did you mean "arch"/],
    [`contents: [{ kind: npc, name: a rover, ${blocks("chute")} }]`, /^$/],
  ])("reads the exit in %s", (more, expected) => {
    expect(problemsOf("arch: { to: b, back: out }", more)).toMatch(expected);
  });
});
