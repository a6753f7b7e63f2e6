import { create, defineCommand, findOne, isWorn, Lockable, nearby, text } from "hearthwild";
import { describe, expect, test } from "vitest";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";

const item = (name: string, more = "") => `{ kind: item, name: "${name}", ${more} }`;
const box = (name: string, contents = "", lock = "") =>
  item(name, `behaviors: { container: {}, ${lock} }, contents: [${contents}]`);
const CAP = item("a cap", "count: 2, behaviors: { wearable: { slot: head } }");
const room = (...things: string[]) => scene(yard(things.join(", ")));

const DOORS = `
area: t
start: hall
kinds: { key: { is: item, name: a key } }
rooms:
  hall:
    contents: [key]
    exits:
      north: { to: a, door: { name: a door, closed: false } }
      east: { to: b, door: { name: a door, locked: true, key: key } }
      south: { to: c, door: { name: a door, closed: true } }
      west: { to: d, door: { name: a gate, closed: true } }
  a: {}
  b: {}
  c: {}
  d: {}
`;

function linksIn(player, from = 0) {
  return player.events
    .slice(from)
    .flatMap((event) => (event.type === "text" ? event.spans : []))
    .filter((span) => span.command);
}

describe("a command picks what it can act on", () => {
  test.each(["drop cap", "put cap in sack", "drop caps", "drop all.cap"])(
    "`%s` lets go of the spare, and not the one that is worn",
    async (line) => {
      const { game, ada } = await room(CAP, box("a sack"));
      await ada.type("get caps", "wear cap", line);
      expect(named(game, "a cap").map((cap) => [isWorn(cap), cap.parent === ada.thing])).toEqual([
        [true, true],
        [false, false],
      ]);
    },
  );

  test("the worn one goes when it is asked for, or is the last", async () => {
    const { ada } = await room(CAP);
    await ada.type("get caps", "wear 2.cap", "drop worn cap");
    expect(await ada.type("inventory", "wear cap", "drop cap", "inventory")).toMatch(
      /carrying a cap\.\n.*\nYou drop a cap\.\nYou are carrying nothing/,
    );
  });

  test.each([
    ["open door", "north south"],
    ["open door; open door", "north south"],
    ["close door", ""],
    ["open 3.door", "north south"],
    ["open the southern door", "north south"],
    ["open door to the west", "north west"],
    ["open s door", "north south"],
    ["open south and west", "north south west"],
    ["open all doors", "north south"],
    ["open all", "north south west"],
    ["get key; unlock door; open east", "north east"],
    ["get key; open locked door with key", "north east"],
    ["get key; open east door; unlock it; open it", "north east"],
  ])("after `%s`, the open ways are: %s", async (lines, open) => {
    const { ada } = await scene(DOORS);
    await ada.type(...lines.split("; "), "look");
    const ways = ada.last("room")?.exits.filter(({ door }) => !door?.closed);
    expect(ways?.map(({ direction }) => direction).join(" ")).toBe(open);
  });

  test("`get` takes the one that can be lifted, from the sack that has one", async () => {
    const lamp = '{ kind: fixture, name: "a lamp" }';
    const { ada } = await room(lamp, item("a lamp"), box("a sack"), box("a sack", item("a fig")));
    expect(await ada.type("get lamp", "get fig from sack")).toBe(
      "You take a lamp.\nYou take a fig from the sack.",
    );
  });

  test("`put` picks a container that is open, has room and is not the thing itself", async () => {
    const full = item("a bag", "behaviors: { container: { capacity: 0 } }");
    const shut = box("a bag", "", "lockable: { closed: true }");
    const { game, ada } = await room(box("a bag"), shut, full, box("a bag"));
    await ada.type("get bag", "put bag in bag");
    expect(named(game, "a bag").map(({ children }) => children.length)).toEqual([0, 0, 0, 1]);
  });

  test("`talk` goes to one who can answer, beside a player of that name", async () => {
    const says = "events: [{ on: asked, call: say, with: { text: This way. } }]";
    const { game, ada } = await room(`{ kind: npc, name: the town guide, ${says} }`);
    await game.join("Guide");
    expect(await ada.type("talk to guide")).toContain("This way.");
  });
});

describe("a name", () => {
  test.each([
    ["lamp", ["a lamp wick", "a lamp"]],
    ["lamp", ["a lamp wick", "a brass lamp"]],
    ["lamp", ["a brass lamp", "a lamp"]],
    ["lam", ["a lamp wick", "a brass lamp"]],
    ["lamps", ["a lamp wick", "a brass lamp"]],
    ["rat", ["the tail of a rat", "a stuffed rat"]],
    ["bread", ["a bread knife", "a loaf of bread"]],
    ["third key", ["a key", "a key", "a key", "the third key"]],
    ["salt and pepper", ["salt", "pepper", "salt and pepper"]],
    ["black and white cat", ["a black dog", "a white cat", "a black and white cat"]],
    ["ship in a bottle", ["a ship", "a ship in a bottle"]],
    ["one ring", ["a ring", "the one ring"]],
    ["all-purpose flour", ["a fig", "some all-purpose flour"]],
    ["20 arrows", ["an arrow", "20 arrows"]],
    ["key 7", ["a key", "key 7"]],
    ["miller's key", ["a key", "the miller's key"]],
    ["2.first aid kit", ["a first aid kit", "a torn first aid kit"]],
    ["2.ship in a bottle", ["a ship in a bottle", "a toy ship in a bottle"]],
    ["mice", ["a mouse"]],
    ["staves", ["a staff"]],
    ["loaves of bread", ["a loaf of bread"]],
    ["eclair", ["an éclair"]],
  ])("`get %s` among %j takes the last", async (typed, names) => {
    const { ada } = await room(...names.map((name) => item(name)));
    await ada.type(`get ${typed}`);
    expect(namesIn(ada.thing)).toEqual(names.slice(-1));
  });

  test("that is clicked means that very one, wherever it can be seen", async () => {
    const notes = ["First.", "Second."].map((words) => item("a note", `description: ${words}`));
    const { ada } = await room(notes[0], item("a fig"), notes[1], box("a box"));
    const second = linksIn(ada).findLast((span) => /note/.test(span.text));
    expect(await ada.type(second.command)).toContain("Second.");
    await ada.type("get it", "put it in box");
    expect(await ada.type(second.command)).toContain("Second.");
  });

  test("is not the start of a longer one, while a thing of that name is fresh in mind", async () => {
    const { ada } = await room(item("a hat"), item("a hatch key"));
    await ada.type("get all", "drop hat");
    expect(await ada.type("drop hat")).toBe("You have no hat.");
    expect(await ada.type("drop hatc")).toBe("You drop a hatch key.");
  });

  test("with `my` is the one that is carried", async () => {
    const maps = ["Mine.", "Not mine."].map((words) => item("a map", `description: ${words}`));
    const { ada } = await room(...maps);
    await ada.type("get map");
    expect(await ada.type("look my map")).toContain("\nMine.");
    expect(await ada.type("look map on the floor")).toContain("Not mine.");
  });
});

describe("what is inside something", () => {
  const RING = item("a ring", "description: It is plain.");
  const ringIn = (lock = "") =>
    room(item("a ring", "description: Other."), box("a box", RING, lock));

  test.each(["look ring in box", "look at the ring inside the box", "look box's ring"])(
    "`%s` shows it",
    async (line) => expect(await (await ringIn()).ada.type(line)).toContain("It is plain."),
  );

  test.each([
    "get ring from box",
    "take the ring out of the box",
    "take out ring from box",
    "get ring box",
    "remove ring from box",
    "get all from box",
    "get all in all boxes",
  ])("`%s` takes it", async (line) => {
    const { ada } = await ringIn();
    expect(await ada.type(line)).toBe("You take a ring from the box.");
  });

  test("a lid keeps it from hand and eye, and a glass one from the hand", async () => {
    const { ada } = await ringIn("lockable: { closed: true }");
    expect(await ada.type("look ring in box", "get ring from box")).toBe(
      "The box is closed.\nThe box is closed.",
    );
    const glass = item(
      "a case",
      `properties: [transparent], behaviors: { container: {}, lockable: { closed: true } }, contents: [${RING}]`,
    );
    const other = (await room(glass)).ada;
    expect(await other.type("look ring")).toContain("It is plain.");
    expect(await other.type("get ring", "get ring from case")).toBe(
      "You see no ring here.\nThe case is closed.",
    );
  });

  test("`get` needs no telling where it is, however deep", async () => {
    const { ada } = await room(box("a chest", box("a pouch", `${RING}, ${item("a fig")}`)));
    expect(await ada.type("get ring", "get fig from pouch in chest", "put fig in pouch")).toBe(
      "You take a ring from the pouch.\nYou take a fig from the pouch.\nYou put a fig in the pouch.",
    );
  });

  test.each([
    "give ring to bob",
    "give bob ring",
    "drop ring",
    "wear ring",
    "give ring in box to bob",
    "drop ring from box",
  ])("`%s` says to take it out, with a link that does", async (line) => {
    const { game, ada } = await room(box("a box", RING));
    await game.join("Bob");
    await ada.type("get box");
    expect(await ada.type(line)).toBe("The ring is in the box, so take it out first.");
    expect(await ada.type(linksIn(ada).at(-1).command)).toBe("You take a ring from the box.");
  });

  test("what another wears can be looked at, but not into or taken", async () => {
    const pack = item(
      "a pack",
      `description: It bulges., behaviors: { container: {}, wearable: { slot: back } }, contents: [${RING}]`,
    );
    const { game, ada } = await room(pack, item("a fig"));
    const bob = await game.join("Bob");
    await bob.type("get all", "wear pack");
    expect(await ada.type("look bob's pack")).toBe("A pack\nIt bulges.");
    const prying = [
      "look ring",
      "look ring in pack",
      "look bob's fig",
      "get pack",
      "get bob's pack",
      "get ring from bob's pack",
      "get all from bob",
    ];
    expect(await ada.type(...prying)).not.toMatch(/plain|You take|a ring|a fig/);
    expect(namesIn(ada.thing)).toEqual([]);
  });
});

describe("a list", () => {
  const THINGS = [item("a lamp wick"), item("a lamp"), item("a coin", "count: 3")];

  test.each([
    ["all except lamp", "a lamp wick,a coin,a coin,a coin"],
    ["everything apart from the coins and the wick", "a lamp"],
    ["all but 2 coins", "a coin"],
    ["lamp and wick", "a lamp,a lamp wick"],
    ["all from the floor but coins", "a lamp wick,a lamp"],
  ])("`get %s` takes %s", async (typed, names) => {
    const { ada } = await room(...THINGS);
    await ada.type(`get ${typed}`);
    expect(namesIn(ada.thing).join()).toBe(names);
  });

  test.each(["all from box except lamp", "all except lamp from box", "wick and coins from box"])(
    "`get %s` keeps to the box",
    async (typed) => {
      const { game, ada } = await room(item("a fig"), box("a box", THINGS.join(", ")));
      await ada.type(`get ${typed}`);
      expect([namesIn(theOne(game, "a box")), ada.thing.children.length]).toEqual([["a lamp"], 4]);
    },
  );

  test("with a slip in it does nothing, and a long one is refused at once", async () => {
    const { ada } = await room(...THINGS);
    expect(await ada.type("get all except lmap")).toBe(
      'You see no lmap here. Did you mean "lamp"?',
    );
    expect(await ada.type(`get ${"coin and ".repeat(20)}coin`)).toBe(
      "Name at most 20 things at once.",
    );
    expect(namesIn(ada.thing)).toEqual([]);
  });
});

describe("a pronoun", () => {
  test.each([
    ["get coins; drop them", "You drop a coin.\nYou drop a coin."],
    ["get coins; drop one of them", "You drop a coin."],
    ["get coin; get another", "You take a coin."],
    ["get coin and fig; drop both", "You drop a coin.\nYou drop a fig."],
    ["get fig; put it in box; close it", "You close the box."],
    ["get fig; put it in box; get box; get fig from it; drop it", "You drop a fig."],
    ["get fig; look bob; give it to him", "You offer a fig to Bob."],
    ["get fig; look nothing; drop it", "You drop a fig."],
    ["drop it", "It is not clear what you mean, so name it."],
  ])("`%s` ends with %j", async (lines, last) => {
    const things = [item("a coin", "count: 2"), item("a fig"), box("a box", "", "lockable: {}")];
    const { game, ada } = await room(...things);
    await game.join("Bob");
    const all = lines.split("; ");
    await ada.type(...all.slice(0, -1));
    expect(await ada.type(all.at(-1))).toBe(last);
  });
});

describe("a question", () => {
  const smash = defineCommand({
    name: "smash",
    help: "Smashes.",
    run({ actor, args }) {
      const thing = findOne(args, { ...nearby(actor), isFinal: true });
      actor.tell(text`You smash ${thing}.`);
      thing.destroy();
    },
  });
  const vases = (...colours: string[]) =>
    scene(
      `${yard(colours.map((colour) => item(`a ${colour} vase`)).join(", "))}    exits: { south: lane }\n  lane: {}`,
      { commands: [smash] },
    );

  test("names each sort once, and things that are alike cause none", async () => {
    const { ada } = await vases("red", "blue", "red");
    expect(await ada.type("smash vase")).toBe(
      "Which do you mean, (1) the red vase or (2) the blue vase?",
    );
    expect(await ada.type("blue", "smash vase")).toBe(
      "You smash a blue vase.\nYou smash a red vase.",
    );
  });

  test("has links that act once, on their own thing, whatever was asked since", async () => {
    const { game, ada } = await vases("red", "red", "blue");
    await ada.type("smash vase");
    const { command } = linksIn(ada).at(-2);
    await game.restart();
    const again = await game.join("Ada");
    expect(await again.type(command, command)).toBe(
      "You smash a red vase.\nThat one is no longer there.",
    );
    await again.type("smash red");
    expect(await again.type(command)).toBe("That one is no longer there.");
    expect(named(game, "a blue vase")).toHaveLength(1);
  });

  test("is dropped by a command, and a step is never an answer", async () => {
    const { ada } = await vases("south", "red");
    await ada.type("smash vase", "south", "north");
    await ada.type("smash vase", "inventory");
    expect(await ada.type("red")).not.toContain("smash");
    expect(await ada.type("look")).toContain("a south vase and a red vase");
  });

  test("is dropped by a command that is refused, too", async () => {
    const { ada } = await vases("red", "blue");
    await ada.type("smash vase", "get unicorn");
    expect(await ada.type("2")).not.toContain("smash");
  });

  test("gives way to a command that is a word of every option", async () => {
    const { ada } = await room(item("a red map"), item("a blue map"));
    await ada.type("use map");
    expect(await ada.type("map")).not.toContain("Which");
  });

  test("outlasts a slip of the fingers, and narrows until one is left", async () => {
    const { ada } = await vases("big red", "small red", "blue");
    await ada.type("smash vase", "zzz");
    expect(await ada.type("red")).toBe(
      "Which do you mean, (1) the big red vase or (2) the small red vase?",
    );
    expect(await ada.type("2")).toBe("You smash a small red vase.");
  });

  test("tells things of one name apart by what can be seen of them", async () => {
    const { game, ada } = await room(
      box("a box", "", "lockable: {}"),
      box("a box", "", "lockable: { closed: true }"),
    );
    await game.turn(() => create("item", named(game, "a box")[0]));
    expect(await ada.type("use box")).toBe(
      "Which do you mean, (1) the box (open) or (2) the box (closed)?",
    );
    expect(await ada.type("the closed one")).toBe("Nothing happens.");
    expect(named(game, "a box")[1].require(Lockable).state.closed).toBe(true);
  });

  test("is asked for each unclear name of a line, and can be answered with `both`", async () => {
    const { game, ada } = await room(item("a red pin"), item("a blue pin"), item("a green pin"));
    const [bob, bea] = [await game.join("Bob"), await game.join("Bea")];
    await ada.type("get all");
    expect(await ada.type("give pin to b")).toBe("Which do you mean, (1) Bob or (2) Bea?");
    expect(await ada.type("bea", "green")).toMatch(/pin\?\nYou offer a green pin to Bea\.$/);
    await bea.type("accept");
    await ada.type("give pin to bob", "both");
    await bob.type("accept");
    expect(namesIn(bob.thing)).toEqual(["a red pin", "a blue pin"]);
  });

  test("shows nine sorts at most, and takes any by name", async () => {
    const { ada } = await vases(..."abcdefghijkl".split("").map((letter) => `${letter}zure`));
    expect(await ada.type("smash vase")).toMatch(/\(9\) the izure vase or 3 more\?$/);
    expect(await ada.type("lzure")).toBe("You smash a lzure vase.");
  });
});

describe("an offer that lapses", () => {
  test.each([
    ["ada", "drop fig"],
    ["ada", "south"],
    ["bob", "south"],
    ["ada", "give fig to cyd"],
  ])("when %s types `%s` is told to both", async (who, line) => {
    const { game, ada } = await scene(
      `${yard(item("a fig"))}    exits: { south: lane }\n  lane: {}`,
    );
    const [bob] = [await game.join("Bob"), await game.join("Cyd")];
    await ada.type("get fig", "give fig to bob");
    const own = await { ada, bob }[who].type(line);
    const told = own + ada.read() + bob.read();
    expect(told).toContain("You no longer offer a fig to Bob.");
    expect(told).toContain("Ada no longer offers you a fig.");
  });

  test("is not one that was accepted, or made again", async () => {
    const { game, ada } = await room(item("a fig"));
    const bob = await game.join("Bob");
    const told = await ada.type("get fig", "give fig to bob", "give fig to bob");
    expect(told + (await bob.type("accept fig from ada")) + ada.read()).not.toContain("no longer");
    expect(namesIn(bob.thing)).toEqual(["a fig"]);
  });
});
