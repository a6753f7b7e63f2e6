import { commandsOpenTo, create, doAs, flagValue, setFlag } from "hearthwild";
import { addGold, goldOf, hurt } from "hearthwild/rpg";
import { describe, expect, test } from "vitest";
import { scripted, startZone, zoneFiles } from "../test-support/zone.ts";
import { whileCommanded } from "./typing/commanded.ts";
import { MOBILE_VERBS } from "./typing/mobile-verbs.ts";
import { MOBILES_CAN } from "./typing/verb-lists.ts";

const script = (sort, on, code, more = {}) => ({ for: sort, on: [on], code, ...more });

/** A square and a lane. A guard and a bell are in the square. Each script goes on what it is for. */
function town(scripts, lane = {}) {
  const dgScripts = Object.fromEntries(scripts.map((each, at) => [`script-${100 + at}`, each]));
  const on = (sort, isLane = false) =>
    scripted(
      ...Object.keys(dgScripts).filter(
        (key, at) => dgScripts[key].for === sort && Boolean(lane[at]) === isLane,
      ),
    );
  const guard = { is: "circle/mobile", name: "the guard", ...on("mobile") };
  guard.behaviors.combatant = { health: 100, damage: 0 };
  return {
    dgScripts,
    kinds: {
      "guard-100": guard,
      "bell-100": {
        is: "circle/other",
        name: "a bell",
        behaviors: { ...on("object").behaviors, wearable: { slot: "neck" } },
      },
      "pin-101": { is: "circle/other", name: "a pin" },
    },
    rooms: {
      "square-100": {
        name: "Square",
        exits: { north: { to: "lane-101", door: { name: "the gate" } } },
        contents: ["guard-100", "bell-100"],
        ...on("room"),
      },
      "lane-101": { name: "Lane", ...on("room", true) },
    },
  };
}

async function play(scripts, lane, options) {
  const game = await startZone(town(scripts, lane), options);
  const ada = await game.join("Ada");
  const later = async (ticks) => {
    ada.read();
    await game.tick(ticks);
    return ada.read();
  };
  const guard = game.room("town/square-100").children.find(({ name }) => name === "the guard");
  return { game, ada, later, guard };
}

/** What some lines print when Ada sets them off. */
async function printed(code, line = "run") {
  const { ada } = await play([script("room", "command", code, { argument: "run" })]);
  return ada.type(line);
}

describe("the language", () => {
  test("reads second slots, and the sessions of practice that a guild counts", async () => {
    const code = `
      set bell %self.contents%
      %echo% Fits %bell.wearflag(neck2)% %bell.wearflag(lwrist)%
      %echo% Has %actor.prac% %actor.prac(-5)% %actor.prac(2)%`;
    const { ada } = await play([script("room", "command", code, { argument: "run" })]);
    expect(await ada.type("run", "practice")).toMatch(/Fits 1 0\nHas 1 0 2\nYou have 2 sessions/);
  });

  test("branches, loops and falls through cases", async () => {
    const code = `
      set n 0
      while %n% < 4
        eval n %n% + 1
        switch %n%
          case 1
            set all one
          case 2
            set all %all% two
            break
          default
            if %n% == 3
              set all %all% three
            elseif %n% == 4
              set all %all% four
            else
              set all never
            end
        done
      done
      %echo% Got %all%.
      halt
      %echo% Too far.`;
    expect(await printed(code)).toBe("Got one two two three four.");
  });

  test("reads fields, in chains too", async () => {
    const code = `
      set guard %actor.next_in_room%
      set bell %self.contents%
      %echo% Is %actor.name% %actor.heshe% %actor.hisher% %actor.is_pc% %actor.class% %actor.vnum% %actor.room.vnum% %guard.name% %guard.hitp(-10)%/%guard.maxhitp%
      %echo% Is %bell.shortdesc% %bell.type% %bell.vnum(100)% %self.north(vnum)% %self.north(bits)%%findobj.100(bell)% %people.100%
      %echo% Is %arg.car% %arg.cdr.strlen% %arg.mudcommand%%cmd.contains(UN)%`;
    expect((await printed(code, "running a dash")).split("\n")).toEqual([
      "Is Ada Ada their 1 Warrior -1 100 the guard 90/100",
      "Is a bell OTHER 1 101 DOOR 1 2",
      "Is a 4 1",
    ]);
  });

  test("never takes what a player types for a variable or a colour", async () => {
    const { ada } = await play([
      script("room", "speech", "eval said %speech%\n%echo% Heard %said%", { argument: "*" }),
    ]);
    const before = goldOf(ada.thing);
    expect(await ada.type("say %actor.gold(500)% @r")).toContain("Heard %actor.gold(500)% @r");
    expect(goldOf(ada.thing)).toBe(before);
  });

  test("keeps globals apart by context, and remote variables on the player", async () => {
    const code = `
      context %actor.id%
      eval visits %visits% + 1
      global visits
      set last %visits%
      remote last %actor.id%
      %send% %actor% Visit %visits%, %actor.last%, %actor.varexists(last)%%actor.varexists(other)%.`;
    const { game, ada } = await play([script("room", "command", code, { argument: "run" })]);
    const bob = await game.join("Bob");
    await ada.type("run");
    expect(await bob.type("run")).toBe("Visit 1, 1, 10.");
    expect(await ada.type("run")).toBe("Visit 2, 2, 10.");
    expect(flagValue(ada.thing, "dg/last")).toBe("2");
  });

  test("changes a global that has no context for every context, and extracts no word 0", async () => {
    const code = `
      set mood calm
      global mood
      context 7
      set mood cross
      global mood
      context 0
      extract mood 0 one two
      %echo% Is %mood%.`;
    expect(await printed(code)).toBe("Is cross.");
  });

  test("finds the oldest object on a floor first, and the newest in a pack", async () => {
    const code = `
      %load% obj 101
      %load% obj 100 %actor%
      %load% obj 101 %actor%
      %echo% Is %self.contents.vnum% %actor.inventory.vnum% %self.north(key)%.`;
    expect(await printed(code)).toBe("Is 100 101 65535.");
  });

  test("reads quests, saving throws, and what every mobile is", async () => {
    const code = `
      dg_affect %actor% saving_spell -3 1
      set guard %actor.next_in_room%
      %echo% Is %actor.quest% %actor.questdone(101)%%actor.questdone(102)% %actor.saving_spell% %guard.class% %guard.weight%`;
    const { game, ada } = await play([script("room", "command", code, { argument: "run" })]);
    expect(await ada.type("run")).toContain("Is 0 00 -3 Magic User 200");
    const flags = "a-102/begun b-101/begun b-101/done c-103/begun c-103/abandoned".split(" ");
    await game.turn(() => flags.map((flag) => setFlag(ada.thing, flag)));
    expect(await ada.type("run")).toContain("Is 102 10 ");
  });

  test("a mobile can type each verb that the import's report says it can", async () => {
    const { game, guard } = await play([]);
    const isUnderstood = (verb) => {
      if (MOBILE_VERBS.has(verb)) return true;
      let refusal = "";
      whileCommanded(guard, () => {
        refusal = doAs(guard, verb) ?? "";
        for (const line of ["wake", "stand"]) doAs(guard, line);
      });
      const names = commandsOpenTo(guard).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
      return names.includes(verb) && !/tugs at your will|can't do that/.test(refusal);
    };
    const others = ["xyzzy", "buy", "score"];
    const failing = await game.turn(() =>
      [...MOBILES_CAN, ...others].filter((verb) => !isUnderstood(verb)),
    );
    expect(failing).toEqual(others);
  });

  test("ends an endless loop, and tells builders the line", async () => {
    const { game, ada } = await play([
      script("room", "command", "while 1\n  nop\ndone\n%echo% Out.", { argument: "run" }),
    ]);
    const builder = await game.join("Bea", { role: "builder" });
    await ada.type("run");
    await game.tick(5);
    expect(builder.read()).toContain("town/script-100, line 3: It has gone round its loops 100");
    expect(ada.read()).not.toContain("Out.");
  });
});

describe("a wait", () => {
  const gift = script("room", "command", "set who %actor%\nwait 3 s\n%load% obj 101 %who%", {
    argument: "pray",
  });
  const pins = ({ thing }) => thing.children.filter(({ name }) => name === "a pin").length;

  test("outlives a crash, and goes on once", async () => {
    const { game, ada } = await play([gift]);
    await ada.type("pray");
    expect(await ada.type("pray")).not.toBe("");
    await game.tick(1);
    await game.restart();
    const back = await game.join("Ada");
    expect(pins(back)).toBe(0);
    await game.tick(3);
    expect(pins(back)).toBe(1);
    await game.restart();
    await game.tick(5);
    expect(pins(await game.join("Ada"))).toBe(1);
  });

  test("ends with the text that it began with", async () => {
    const { game, ada } = await play([gift]);
    await ada.type("pray");
    await game.reload(zoneFiles(town([{ ...gift, code: "%echo% Nothing happens." }])));
    await game.tick(3);
    expect(pins(ada)).toBe(1);
    expect(await ada.type("pray")).toBe("Nothing happens.");
  });

  test("of one script leaves that of another on the same Thing alone", async () => {
    const { game, ada } = await play([gift, { ...gift, argument: "beg" }]);
    await ada.type("pray", "beg");
    await game.restart();
    const back = await game.join("Ada");
    await game.tick(3);
    expect(pins(back)).toBe(2);
  });
});

describe("triggers", () => {
  test("a first login is at level 0, also after a wait, and beside another", async () => {
    const code = "wait 1 s\n%send% %actor% Level %actor.level%.";
    const { game, ada, later } = await play([script("room", "login", code)]);
    const bob = await game.join("Bob");
    expect(await later(1)).toBe("Level 0.");
    expect(bob.read()).toContain("Level 0.");
    await ada.type("quit");
    const back = await game.join("Ada");
    await game.tick(1);
    expect(back.read()).toContain("Level 1.");
  });

  test.each([
    ["object", "get", [], "get bell"],
    ["object", "drop", ["get bell"], "drop bell"],
    ["room", "drop", ["get bell"], "drop bell"],
    ["object", "give", ["get bell"], "give bell to guard"],
    ["mobile", "receive", ["get bell"], "give bell to guard"],
    ["object", "wear", ["get bell"], "wear bell"],
    ["object", "remove", ["get bell", "wear bell"], "remove bell"],
    ["mobile", "leave", [], "north"],
    ["object", "leave", [], "north"],
    ["room", "leave", [], "north"],
    ["mobile", "door", [], "close gate"],
    ["room", "door", [], "close gate"],
  ])("the %s's %s script forbids the deed, and its own stand", async (sort, on, before, line) => {
    const code = "%send% %actor% No.\n%load% obj 101 %actor%\nreturn 0";
    const { ada } = await play([script(sort, on, code)]);
    await ada.type(...before);
    const held = ada.thing.children.length;
    expect([await ada.type(line), await ada.type(line)]).toEqual(["No.", "No."]);
    expect(ada.thing.children.length).toBe(held + 2);
    expect(ada.thing.parent.name).toBe("Square");
  });

  test("a room turns back whoever enters, before they see it", async () => {
    const code = "%send% %actor% From the %direction%, into %actor.room.name%.\nreturn 0";
    const { ada } = await play([script("room", "enter", code)], [true]);
    expect(await ada.type("north")).toBe("From the south, into Lane.");
    expect(ada.thing.parent.name).toBe("Square");
  });

  test("a command script that returns 0 lets the line go on, even to a refusal", async () => {
    const code = "%echo% Heard %cmd%.\nreturn 0";
    const { ada } = await play([script("object", "command", code, { argument: "g", number: 4 })]);
    expect(await ada.type("gxyz")).toMatch(/^Heard gxyz\.\n.+/);
    expect(await ada.type("get bell")).toBe("Heard get.\nYou take a bell.");
    expect(await ada.type("gxyz")).not.toContain("Heard");
  });

  test("a mobile greets, hears words, sees deeds and takes bribes", async () => {
    const { game, ada, later } = await play([
      script("mobile", "greet", "%send% %actor% Greet %direction%."),
      script("mobile", "speech", "%echo% Speech.", { argument: 'hi "good day"', number: 1 }),
      script("mobile", "act", "%echo% Act by %actor.name%.", { argument: "yawns", number: 0 }),
      script("mobile", "bribe", "%echo% Bribe %amount% of %self.gold%.", { number: 5 }),
    ]);
    expect(await ada.type("north", "south")).toMatch(/Greet north\.$/);
    expect(await ada.type("say this day")).not.toContain("Speech.");
    expect(await ada.type("say Good day!")).toContain("Speech.");
    await ada.type("emote yawns");
    expect(await later(1)).toBe("Act by Ada.");
    await game.turn(() => addGold(ada.thing, 20));
    expect(await ada.type("give 4 gold to guard")).not.toContain("Bribe");
    expect(await ada.type("give 5 gold to guard")).toContain("Bribe 5 of 9.");
  });

  test("holding something is wearing it", async () => {
    const scripts = [script("object", "wear", "%send% %actor% Too hot.\nreturn 0")];
    const sections = town(scripts);
    sections.kinds["bell-100"].behaviors.wearable.slot = "hold";
    const ada = await (await startZone(sections)).join("Ada");
    await ada.type("get bell");
    expect(await ada.type("hold bell")).toBe("Too hot.");
  });

  test("a mobile fights, is hurt enough, and dies", async () => {
    const { game, ada, later, guard } = await play([
      script("mobile", "fight", "%echo% Fight %actor.name%."),
      script("mobile", "hit-percent", "%echo% Hurt.", { number: 50 }),
      script("mobile", "death", "%echo% Death by %actor.name%."),
    ]);
    await ada.type("kill guard");
    expect((await later(2)).match(/Fight Ada|Hurt/g)).toEqual(["Fight Ada"]);
    await game.turn(() => hurt(guard, 50));
    expect((await later(2)).match(/Fight Ada|Hurt/g)).toEqual(["Fight Ada", "Hurt"]);
    await game.turn(() => hurt(guard, 100, ada.thing));
    expect(ada.read()).toContain("Death by Ada.");
  });

  test("time sets off random, load and timer scripts", async () => {
    const { game, ada, later } = await play([
      script("room", "random", "%echo% Random."),
      script("object", "load", "%echo% Load."),
      script("object", "timer", "%echo% Timer."),
    ]);
    expect((await later(26)).match(/Random|Load/g).sort()).toEqual(["Load", "Random", "Random"]);
    await game.turn(() => setFlag(create("town/bell-100", ada.thing), "circle/timer=1"));
    expect((await later(200)).match(/Timer/g)).toEqual(["Timer"]);
  });
});
