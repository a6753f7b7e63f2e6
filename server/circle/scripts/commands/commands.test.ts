import { create, doorOf, exitToward, isWorn, Lockable, type Thing } from "hearthwild";
import {
  addGold,
  goldOf,
  health,
  isFighting,
  leaveCorpse,
  leftInPool,
  targetOf,
} from "hearthwild/rpg";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import { describe, expect, it } from "vitest";
import { factOf } from "../../facts/facts.ts";
import { leaderOf } from "../../facts/following.ts";
import { setPosture } from "../../facts/postures.ts";
import { startZone, zoneFiles } from "../../test-support/zone.ts";
import { Run } from "../core/run.ts";
import { uidOf } from "../core/targets.ts";
import { setVariable, variableOf } from "../core/variables.ts";
import { commandNamed, runCommand } from "./commands.ts";
import { memoriesOf } from "./memory.ts";

const mobile = (name: string, more = {}): object => ({
  is: "circle/mobile",
  name,
  behaviors: { combatant: { level: 5, health: 50 }, purse: { gold: 30 } },
  ...more,
});

const SECTIONS = {
  kinds: {
    "guard-100": mobile("the guard", { flags: ["pronouns=she"] }),
    "wolf-101": mobile("a wolf", {
      behaviors: { combatant: { health: 200 }, purse: { gold: 900 } },
    }),
    "bread-110": { is: "item", name: "a loaf of bread" },
    "roll-111": { is: "item", name: "a bread roll" },
    "bag-112": { is: "item", name: "a bag", behaviors: { container: {} } },
    "cap-113": { is: "item", name: "a cap", behaviors: { wearable: { slot: "head" } } },
    "key-114": { is: "item", name: "a key" },
  },
  rooms: {
    "square-100": { name: "Square", exits: { north: "inn-101" }, contents: ["guard-100"] },
    "inn-101": { name: "Inn", flags: ["circle/indoors"] },
    "vault-102": { name: "Vault", flags: ["circle/death"] },
  },
};

const FAR = `
area: far
reset: { every: 1m }
zones: { vnums: { number: 2, first: 200, last: 299 } }
rooms:
  cave-200: { name: Cave }
`;

const FILES: Record<string, string> = { ...zoneFiles(SECTIONS), "far.yaml": FAR };

interface Scene {
  readonly game: TestGame;
  readonly ada: TestPlayer;
  readonly square: Thing;
  readonly guard: Thing;
  /** Runs lines as a script that Ada has set off, with `ADA` for her uid. @returns what she reads. */
  readonly run: (self: Thing, ...lines: string[]) => Promise<string>;
}

async function scene(): Promise<Scene> {
  const game = await startZone({}, { yaml: FILES });
  const ada = await game.join("Ada", { role: "player" });
  const square = game.room("town/square-100");
  const run = async (self: Thing, ...lines: string[]): Promise<string> => {
    await ada.read();
    const actor = uidOf(ada.thing);
    const progress = { script: "town/test-1", code: "", at: 0, loops: 0, context: "0" };
    await game.turn(() => {
      const running = new Run(self, { ...progress, locals: [["actor", actor]] });
      for (const line of lines) runCommand(running, line.replaceAll("ADA", actor));
    });
    return ada.read();
  };
  return { game, ada, square, guard: first(square, "guard-100"), run };
}

function all(holder: Thing, kind: string): Thing[] {
  return holder.children.filter((each) => each.kind === `town/${kind}`);
}

function first(holder: Thing, kind: string): Thing {
  return all(holder, kind)[0] ?? expect.fail(`${holder.name} has no ${kind}`);
}

describe("the commands of scripts", () => {
  it("belong each to their sort of script", () => {
    for (const word of ["mgoto", "otimer", "oset", "wmove", "WDOOR"])
      expect(commandNamed(word)).toBeDefined();
    for (const word of ["wgoto", "mtimer", "wtransform", "msen", "send", ""])
      expect(commandNamed(word)).toBeUndefined();
    expect(commandNamed("osend", "room")).toBeUndefined();
  });

  it("write to whom they should, with marks as each reader has them", async () => {
    const { game, ada, square, guard, run } = await scene();
    expect(
      await run(guard, "mecho @RLo:@n ~guard shows ~ADA ^guard badge. *CLICK* \\~ ~ghost"),
    ).toBe("Lo: the guard shows you her badge. *CLICK* ~ someone");
    expect(
      await run(guard, "mechoaround ADA no", "masound no", "mzoneecho 200 no", "mrecho 101 102 no"),
    ).toBe("");
    const inn = game.room("town/inn-101");
    expect(
      await run(inn, "wecho no", "wasound one", "wzoneecho 100 two", "wat 100 wecho three"),
    ).toBe("One\ntwo\nThree");
    await game.turn(() => setPosture(ada.thing, "sleeping"));
    expect(await run(square, "wecho no", "wzoneecho 100 no", "wsend ada dream")).toBe("dream");
  });

  it("load where they are told to, and not without end", async () => {
    const { ada, square, guard, run } = await scene();
    await run(guard, "mload o 113 ADA head", "mload obj 112", "mload obj 110 bag");
    expect(isWorn(first(ada.thing, "cap-113"))).toBe(true);
    expect(variableOf(guard, "lastloaded")).toBe(
      uidOf(first(first(guard, "bag-112"), "bread-110")),
    );
    await run(square, ...Array<string>(120).fill("wload obj 114"));
    expect(all(square, "key-114")).toHaveLength(100);
    expect(variableOf(square, "lastloaded")).toBeUndefined();
  });

  it("purge nothing that a player would miss, or has put in a trade", async () => {
    const { game, ada, square, guard, run } = await scene();
    await run(
      guard,
      "mload obj 114",
      "mload obj 112 ADA",
      "mload obj 110 bag",
      "mload obj 111 floor",
      "mload mob 101",
    );
    const wolf = first(square, "wolf-101");
    await run(wolf, "mfollow ada");
    const corpse = await game.turn(() => leaveCorpse(ada.thing, [create("town/cap-113", square)]));
    await run(guard, "mpurge bag");
    await run(square, "wpurge ADA", "wpurge corpse", "wpurge");
    expect(square.children.filter((each) => each.kind !== "exit")).toEqual([
      ada.thing,
      wolf,
      corpse,
      first(square, "key-114"),
    ]);
    expect([all(ada.thing, "bag-112").length, all(ada.thing, "bread-110").length]).toEqual([0, 1]);

    const bob = await game.join("Bob");
    await run(wolf, "mload obj 114 ADA");
    await ada.type("trade bob");
    await bob.type("trade ada");
    await ada.type("trade add key");
    await run(square, "wmove key 102");
    await run(wolf, "mpurge key");
    expect(all(ada.thing, "key-114")).toHaveLength(1);
  });

  it("hunt, and teleport in silence while the panes follow", async () => {
    const { game, ada, square, guard, run } = await scene();
    await run(guard, "mgoto 101", "mhunt ada");
    await game.tick(10);
    expect(targetOf(guard)).toBe(ada.thing);
    expect(await run(square, "wteleport all 200")).toBe("");
    expect(ada.last("room")).toMatchObject({ name: "Cave" });
    expect(guard.parent).toBe(game.room("far/cave-200"));
    expect(await run(square, "wforce ADA l")).toContain("Cave");
    expect(await run(square, "wteleport ADA 102", "wforce ADA look")).toMatch(/^Vault/);
  });

  it("stun before they kill, heal, and spare staff", async () => {
    const { game, ada, square, guard, run } = await scene();
    const bob = await game.join("Bob", { role: "builder" });
    const whole = leftInPool(ada.thing, health);
    await run(
      square,
      `wdamage ADA ${whole + 10}`,
      "wdamage ADA -2",
      "wdamage bob 9999",
      "wdamage the guard 61",
    );
    expect(leftInPool(ada.thing, health)).toBe(3);
    expect(await bob.read()).toContain("does you no harm");
    expect(guard.exists).toBe(false);
  });

  it("force nothing that is the player's own business", async () => {
    const { ada, square, guard, run } = await scene();
    for (const line of [
      "quit",
      "mail",
      "trade guard",
      "password",
      "report guard rude",
      "alias x quit",
    ])
      expect(await run(square, `wforce ADA ${line}`)).toContain("shake it off");
    await run(square, "wforce guard mremember ADA say You again!", "wforce all n");
    expect([ada.thing.parent?.name, guard.parent?.name]).toEqual(["Inn", "Inn"]);
    expect(memoriesOf(guard)).toEqual([{ id: ada.thing.id, command: "say You again!" }]);
  });

  it("change exits for good, also between areas", async () => {
    const { game, ada, square, run } = await scene();
    await run(square, "wdoor 100 north purge", "wdoor 100 d name hatch lid", "wdoor 100 d key 114");
    expect(ada.last("exits")).toMatchObject({ exits: [] });
    await run(square, "wdoor 100 down room 200", "wdoor 100 down flags abc", "wload obj 114 ADA");
    await run(square, "wdoor 200 up flags abc", "wdoor 200 up room 100");
    await game.tick(61);
    await game.restart();
    await game.reload({ ...FILES, "far.yaml": FAR.replace("Cave", "Grotto") });
    const back = await game.join("Ada");
    expect(await back.type("north", "down")).toMatch(/can't go.*hatch is locked/s);
    expect(await back.type("unlock lid", "open hatch down", "down", "up")).toMatch(
      /Grotto.*Square/s,
    );

    await run(game.room("town/square-100"), "wdoor 100 down purge");
    const up = exitToward(game.room("far/cave-200"), "up")?.thing;
    expect(up && doorOf(up)?.has(Lockable)).toBe(true);
    const bob = await game.join("Bob", { role: "admin" });
    await run(game.room("town/square-100"), "wdoor 100 west room 102");
    await bob.type("@unlink west", "@link north town/inn-101");
    expect(await bob.type("exits")).toBe("north: Inn");
    const dug = FAR.replace(
      "Cave }",
      "Cave, exits: { up: { to: town/vault-102, oneWay: true } } }",
    );
    await game.reload({ ...FILES, "far.yaml": dug });
    expect(game.room("far/cave-200").children.map(({ origin }) => origin)).toEqual([
      "far/cave-200>up",
    ]);
  });

  it("transform a Thing, which stays the same Thing", async () => {
    const { game, square, guard, run } = await scene();
    await game.turn(() => setVariable(guard, "mood", "sour"));
    await run(guard, "mload obj 110", "mtransform 101");
    await run(first(guard, "bread-110"), "otransform 111", "oset 2 7", "otimer 3");
    await game.restart();
    await game.reload({
      ...FILES,
      "town.yaml": `${FILES["town.yaml"]}`.replace("Square", "Plaza"),
    });
    const wolf = first(game.room(square.origin ?? ""), "wolf-101");
    expect([wolf.id, goldOf(wolf), leftInPool(wolf, health), variableOf(wolf, "mood")]).toEqual([
      guard.id,
      30,
      50,
      "sour",
    ]);
    expect(
      wolf.children.map((each) => [each.name, factOf(each, "val2"), factOf(each, "timer")]),
    ).toEqual([["a bread roll", 7, 3]]);
  });
});

describe("Circle's ways of typing", () => {
  it("let a mobile hand things over at once, by the first name that fits", async () => {
    const { ada, guard, run } = await scene();
    await run(guard, "mload obj 110", "mload obj 111", "mload obj 114");
    expect(await run(guard, "give 2.bread Ada", "give 10 coins ADA")).toMatch(
      /^[^\n]*gives you a loaf of bread\.\n[^\n]*10 gold[^\n]*$/,
    );
    await run(guard, "give all ADA");
    expect([guard.children, goldOf(guard), all(ada.thing, "roll-111").length]).toEqual([[], 20, 1]);
  });

  it("let a mobile do what a player can", async () => {
    const { game, ada, guard, run } = await scene();
    await run(
      guard,
      "mload obj 110",
      "mload obj 111",
      "mload obj 112",
      "mload obj 113",
      "mdoor 100 n flags ab",
    );
    const lines: [string, RegExp][] = [
      ["say Halt, ADA!", /Halt, Ada!/],
      ["em waves", /guard waves/],
      ["hug ADA", /hugs you/],
      ["tell Ada psst", /tells you, "psst"/],
      ["whisper ADA psst", /whispers to you/],
      ["shout ho", /shouts/],
      ["gos ho", /gossips/],
      ["put all.bread bag", /roll.*loaf/s],
      ["take loaf bag", /loaf/],
      ["junk loaf", /junks/],
      ["wear cap", /cap/],
      ["rem all.cap", /cap/],
      ["drop cap", /drops/],
      ["get all", /cap/],
      ["open door n", /opens/],
      ["close door", /closes/],
      ["fol Ada", /follow/],
    ];
    for (const [line, seen] of lines) expect(await run(guard, line), line).toMatch(seen);
    expect(leaderOf(guard)).toBe(ada.thing);
    await run(
      guard,
      "follow self",
      "mat 102 drop all",
      "mload mob 101",
      "mforce wolf kill ADA",
      "rescue ada",
    );
    expect([leaderOf(guard), game.room("town/vault-102").children.length]).toEqual([undefined, 2]);
    expect(targetOf(first(game.room("town/square-100"), "wolf-101"))).toBe(guard);
  });

  it("are open to players", async () => {
    const { game, ada, square, guard, run } = await scene();
    await run(
      square,
      "wload obj 110 ADA",
      "wload obj 112 ADA",
      "wload obj 114 ADA",
      "wload mob 101",
    );
    await game.turn(() => addGold(ada.thing, 5));
    const lines: [string, RegExp][] = [
      ["put bread bag", /You put/],
      ["get bread bag", /You (take|get)/],
      ["give bread guard", /You give/],
      ["give 5 coins guard", /You give/],
      ["junk key", /is gone/],
      ["whisper guard psst", /You whisper to the guard/],
      ["gossip hello", /hello/],
      ["enter", /Inn/],
      ["leave", /Square/],
    ];
    for (const [line, seen] of lines) expect(await ada.type(line), line).toMatch(seen);
    await run(guard, "mkill wolf");
    await ada.type("assist guard");
    expect(isFighting(ada.thing)).toBe(true);
  });
});
