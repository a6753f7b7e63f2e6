import {
  create,
  createInstance,
  exitToward,
  isWorn,
  move,
  roomIn,
  StaleMention,
  setFlag,
  type Thing,
} from "hearthwild";
import { goldOf, leaveCorpse } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { classic } from "../../../games/classic/game.ts";
import { startManor } from "../../staff/rollback/test-support/manor.ts";
import { scripted, startZone, zoneFiles } from "../test-support/zone.ts";
import { variableOf } from "./core/variables.ts";

const script = (sort: string, on: string, code: string, argument = ""): object => ({
  ...{ for: sort, on: [on], code, argument },
  number: on === "command" ? 3 : 100,
});
const veto = (on: string): object => script("object", on, `%send% %actor% No ${on}!\nreturn 0`);

const kind = (is: string, name: string, scripts: string[], behaviors = {}): object => ({
  ...{ is, name },
  behaviors: { "circle.scripts": { scripts }, ...behaviors },
});

const TOWN = {
  dgScripts: {
    ...Object.fromEntries(["get", "drop", "give", "wear", "remove"].map((on) => [on, veto(on)])),
    toss: script(
      "object",
      "get",
      "%load% obj 106\neval luck %random.2% - 1\n%send% %actor% Luck %luck%\nreturn %luck%",
    ),
    rub: script("object", "command", "otransform 106", "rub"),
    pay: script("mobile", "receive", "nop %actor.gold(100)%"),
    smith: script(
      "mobile",
      "receive",
      "%purge% %object%\n%load% obj 104\ngive die %actor%\nset done 1\nremote done %actor.id%",
    ),
    slow: script(
      "room",
      "speech",
      "set champion %actor.name%\nglobal champion\nset guest %actor.name%\nwait 2 s\n%echo% Well done, %guest%.",
      "done",
    ),
    polly: script("mobile", "speech", "say polly\n%echo% Squawk!", "polly"),
    watch: script("room", "command", "%send% %actor% Watched.\nreturn 0", "*"),
    whisk: script("room", "command", "%teleport% %actor% 100\nreturn 0", "drop"),
    dig: script("room", "command", "%door% %self.vnum% down room 100\n%echo% Dug.", "dig"),
  },
  kinds: {
    "gem-100": kind("item", "a gem", ["get"]),
    "orb-101": kind("item", "an orb", ["drop", "give"]),
    "cap-102": kind("item", "a cap", ["remove"], { wearable: { slot: "head" } }),
    "rod-103": kind("item", "a rod", ["wear"], { wearable: { slot: "hold" } }),
    "die-104": kind("item", "a die", ["toss"]),
    "lamp-105": kind("item", "a lamp", ["rub"]),
    "idol-106": { is: "item", name: "an idol", flags: ["circle/nodrop"] },
    "monk-110": kind("circle/mobile", "a monk", ["pay"]),
    "smith-112": kind("circle/mobile", "a smith", ["smith"]),
    "parrot-111": kind("circle/mobile", "a parrot", ["polly"]),
  },
  rooms: {
    "square-100": { name: "Square", contents: ["monk-110", "smith-112"] },
    "tower-101": { name: "Tower", contents: ["lamp-105"], ...scripted("watch") },
    "hall-104": { name: "Hall", ...scripted("slow") },
    "slide-102": { name: "Slide", ...scripted("whisk") },
    "field-103": { name: "Field", ...scripted("dig") },
  },
};

function make(holder: Thing, ...kinds: string[]): Thing[] {
  return kinds.map((each) => create(`town/${each}`, holder));
}

function count(words: string, phrase: string): number {
  return words.split(phrase).length - 1;
}

test("there is no way round a script that forbids, and a gift is paid for once", async () => {
  const game = await startZone(TOWN);
  const [ada, bob] = [await game.join("Ada", { role: "player" }), await game.join("Bob")];
  const own = await game.turn(() => {
    leaveCorpse(bob.thing, make(bob.thing, "gem-100"));
    return make(ada.thing, "orb-101", "cap-102", "rod-103");
  });
  expect(await ada.type("loot", "junk orb", "hold rod", "mail parcel orb to bob = Hi")).toBe(
    "No get!\nNo drop!\nNo wear!\nNo give!",
  );
  await ada.type("wear cap", "trade bob");
  await bob.type("trade ada");
  expect(await ada.type("trade add orb", "trade cancel")).toContain("No give!");
  const parting = await ada.type("drop cap", "junk cap", "give cap to monk");
  expect(count(parting, "the cap first")).toBe(3);
  expect([ada.thing.children, own.map(isWorn)]).toEqual([own, [false, true, false]]);

  const [idol] = await game.turn(() => make(ada.thing, "idol-106"));
  const gold = goldOf(ada.thing);
  await ada.type("give idol to monk", "give idol to monk");
  expect([goldOf(ada.thing) - gold, idol?.parent?.name]).toEqual([100, "a monk"]);
});

test("a script that is done again goes as it did, and one that lets a line pass leaves it whole", async () => {
  const game = await startZone(TOWN);
  const ada = await game.join("Ada");
  const square = game.room("town/square-100");
  await game.turn(() => make(square, ...Array(20).fill("die-104")));
  const told = await ada.type("get all.die");
  expect(count(told, "Luck 1")).toBe(ada.thing.children.length);
  expect(square.children.filter((each) => each.is("town/idol-106"))).toHaveLength(20);

  await game.turn(() => move(ada.thing, game.room("town/tower-101")));
  expect(await ada.type("get", "lamp")).toBe("Get what?\nWatched.\nYou take a lamp.");
  expect(count(await ada.type("get moon"), "Watched.")).toBe(1);
  await game.turn(() => move(ada.thing, game.room("town/slide-102")));
  await ada.type("drop lamp");
  expect(square.children.at(-1)?.name).toBe("a lamp");

  await game.turn(() => make(square, ...Array(8).fill("parrot-111")));
  expect(count(await ada.type("say polly"), "Squawk!")).toBeLessThan(1000);
});

test("scripts keep to their draft, their instance and their builder's areas, and a restore pays nothing twice", async () => {
  const options = { game: classic, yaml: zoneFiles(TOWN) };
  const { game, ada, pam, backUp, restore, faults } = await startManor({}, options);
  const bob = await game.join("Bob", { role: "builder" });
  const lamps = await game.turn(() => [bob, pam].flatMap(({ thing }) => make(thing, "lamp-105")));
  await game.turn(() => make(pam.thing, "rod-103"));
  await backUp();
  await bob.type("@area new lab", "rub");
  await pam.type("rub", "give rod to smith");
  expect(lamps.map(({ name }) => name)).toEqual(["an idol", "an idol"]);
  const attach = "@set circle.scripts.scripts = [town/dig]";
  expect(await bob.type(attach, "@goto town/square-100")).toContain("where you may not build");
  await restore("Pam");
  expect(lamps.map(({ name }) => name)).toEqual(["a lamp", "a lamp"]);
  expect(pam.thing.children.map(({ name }) => name)).toEqual(["a lamp", "a die"]);
  expect(variableOf(pam.thing, "done")).toBe("1");
  expect(await ada.type("@goto lab/", attach, "dig")).toContain("Dug.");

  const field = game.room("town/field-103");
  const copy = await game.turn((world) => {
    setFlag(field, "dg/echo=wpurge");
    const room = roomIn(createInstance(world, "town"), "field-103");
    move(pam.thing, room);
    return room;
  });
  await pam.type("dig", "down");
  expect([pam.thing.area, exitToward(field, "down")]).toEqual([copy.area, undefined]);
  expect(pam.thing.parent?.name).toBe("Square");
  expect(await ada.type("@goto town/field-103", "dig")).toContain("Dug.");
  expect(await faults()).toEqual([]);
});

const [SET_DONE, GIVE] = ["set done 1\nremote done %actor.id%", "%load% obj 104 %actor%"];

test.each([
  ["before", `${SET_DONE}\nwait 1 s\n${GIVE}`],
  ["after", `${GIVE}\nwait 1 s\n${SET_DONE}`],
])("a restore keeps a reward's variable, though the script waited %s it gave", async (_, code) => {
  const dgScripts = { ...TOWN.dgScripts, slow: script("room", "speech", code, "done") };
  const options = { game: classic, yaml: zoneFiles({ ...TOWN, dgScripts }) };
  const { game, pam, backUp, restore } = await startManor({}, options);
  await game.turn(() => move(pam.thing, game.room("town/hall-104")));
  await backUp();
  await pam.type("say done");
  await game.tick(2);
  await restore("Pam");
  expect(pam.thing.children.map(({ name }) => name)).toEqual(["a die"]);
  expect(variableOf(pam.thing, "done")).toBe("1");
});

test("a wait ends once whatever is restored, and variables follow a rename and an erasure", async () => {
  const options = { game: classic, yaml: zoneFiles(TOWN) };
  const { game, pam, backUp, restore } = await startManor({}, options);
  const hall = game.room("town/hall-104");
  const mention = (former: string, name?: string): Promise<void> =>
    game.turn(() =>
      hall.publish(StaleMention, { thing: hall, id: pam.thing.id, formerNames: [former], name }),
    );
  await game.turn(() => move(pam.thing, hall));
  await pam.type("say done");
  await backUp();
  await mention("Pam", "Pamela");
  expect(variableOf(hall, "champion")).toBe("Pamela");
  await game.tick(3);
  await mention("Pamela");
  expect(variableOf(hall, "champion")).toBeUndefined();
  expect(await restore("area town")).toContain("You have restored");
  await game.tick(3);
  expect(pam.read().match(/Well done.*/g)).toEqual(["Well done, Pamela."]);
});
