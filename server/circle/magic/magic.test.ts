import {
  create,
  defineGame,
  effectsOn,
  endEffect,
  type Module,
  statOf,
  type Thing,
} from "hearthwild";
import {
  Attacking,
  armor,
  Consuming,
  health,
  isFighting,
  landBlow,
  leftInPool,
} from "hearthwild/rpg";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { classic } from "../../../games/classic/game.ts";
import { Casting } from "../facts/casting.ts";
import { factOf, hasBit } from "../facts/facts.ts";
import { leaderOf } from "../facts/following.ts";
import { HOUR_SECONDS } from "../facts/hours.ts";
import { isAwake } from "../facts/postures.ts";
import { runCommand } from "../scripts/commands/commands.ts";
import { Run } from "../scripts/core/run.ts";
import { uidOf } from "../scripts/core/targets.ts";
import { startZone } from "../test-support/zone.ts";
import { isAffected, knowsSkill, setSkill, spellNamed } from "./index.ts";
import { SPELL_NAMES } from "./spells/spell-names.ts";

const mobile = (name: string, flags: string[] = []): object => ({
  is: "circle/mobile",
  name: `the ${name}`,
  flags: flags.map((flag) => `circle/${flag}`),
  behaviors: { combatant: { level: 3, health: 500, damage: 1 } },
});

const holding = (form: string, name: string, ...spells: string[]): object => ({
  is: form === "potion" ? form : `circle/${form}`,
  name: `a ${name} ${form}`,
  flags: ["circle/val2=2"],
  behaviors: { wearable: { slot: "hold" }, "circle.magic": { form, level: 20, spells } },
});

const kinds = {
  "rat-100": mobile("rat"),
  "ghost-101": mobile("ghost", ["invisible"]),
  "thief-102": mobile("thief", ["hide"]),
  "golem-103": mobile("golem", ["nosleep", "nocharm", "noblind", "nosummon", "sanctuary"]),
  "keeper-104": mobile("keeper", ["guarded"]),
  "double-10": mobile("double"),
  "potion-110": holding("potion", "blue", "armor", "detect invisibility", "waterwalk"),
  "wand-111": holding("wand", "grey", "magic missile"),
  "staff-112": holding("staff", "oak", "sleep"),
  "scroll-113": holding("scroll", "torn", "word of recall"),
  "scroll-114": holding("scroll", "gilt", "charm person"),
  "scroll-115": holding("scroll", "long", "summon"),
  "ring-120": {
    is: "circle/worn",
    name: "a ring",
    behaviors: {
      wearable: { slot: "finger" },
      "circle.grants": { affects: ["INFRAVISION", "SENSE_LIFE"] },
    },
  },
  "coin-121": { is: "circle/other", name: "a coin", flags: ["circle/invisible"] },
};

const rooms = {
  "square-100": { name: "Square", exits: { north: "lane-101", east: "vault-102" } },
  "lane-101": { name: "Lane" },
  "vault-102": { name: "Vault", flags: ["circle/nomagic"] },
};

/** Stands in for triggers and for protected mobiles. */
const vetoes: Module = {
  listen(on) {
    on(Attacking, ({ target, cancel }) => void (hasBit(target, "guarded") && cancel("No.")));
    on(Casting, ({ caster, spell, target, cancel }) => {
      if (!target?.is("town/golem-103") || spell.number !== 32) return;
      caster.tell(`The golem swallows your ${spell.name}.`);
      cancel("");
    });
    on(Consuming, ({ actor, cancel }) => {
      if (actor.parent?.name === "Lane") cancel("Not in the lane.");
    });
  },
};

const game = defineGame({ ...classic, uses: [...(classic.uses ?? []), vetoes] });

interface Scene {
  readonly zone: TestGame;
  readonly ada: TestPlayer;
  /** Makes a Thing in the square, or in Ada's hands if it is an item of hers. */
  make(kind: string, place?: Thing): Promise<Thing>;
  /** Runs a line of a script on a Thing. @returns what Ada read. */
  script(self: Thing, line: string): Promise<string>;
}

async function scene(): Promise<Scene> {
  const zones = { vnums: { number: 1, first: 0, last: 199 } };
  const zone = await startZone({ kinds, rooms, zones }, { game });
  const ada = await zone.join("Ada", { answers: { class: "mage" } });
  // Nobody makes a saving throw.
  zone.fixDice(0.99);
  const progress = { script: "town/test", code: "", at: 0, loops: 0, context: "0", locals: [] };
  return {
    zone,
    ada,
    make: async (kind, place = zone.room("town/square-100")) =>
      zone.turn(() => create(`town/${kind}`, place)),
    async script(self, line) {
      await zone.turn(() => runCommand(new Run(self, progress), line));
      return ada.read();
    },
  };
}

describe("affects", () => {
  test("a potion casts all its spells once, shows the invisible, and wears off", async () => {
    const { zone, ada, make } = await scene();
    for (const kind of ["ghost-101", "coin-121", "thief-102"]) await make(kind);
    const potion = await make("potion-110", ada.thing);
    await make("ring-120", ada.thing);
    expect(await ada.type("look")).not.toMatch(/ghost|coin|thief/i);
    expect(await ada.type("east", "quaff potion")).toContain("Magic does not work here.");
    expect(await ada.type("west", "north", "quaff potion")).toContain("Not in the lane.");
    expect(effectsOn(ada.thing)).toEqual([]);
    const before = statOf(ada.thing, armor);

    await ada.type("south", "quaff potion");
    expect(potion.exists).toBe(false);
    expect(statOf(ada.thing, armor)).toBe(before + 2);
    expect(
      ["WATERWALK", "watwalk", "det-invis", "armor"].every((name) => isAffected(ada.thing, name)),
    ).toBe(true);
    expect(await ada.type("look")).toMatch(
      /^(?=.*ghost[^\n]*\(invisible\))(?=.*coin)(?!.*thief)/is,
    );
    expect(await ada.type("wear ring", "look")).toMatch(/thief/i);
    expect(isAffected(ada.thing, "INFRA")).toBe(true);
    expect(zone.errors).toEqual([]);
  });

  test("whoever awaits login after a restart is not cursed, and poison does not bite them", async () => {
    const { zone, ada, make, script } = await scene();
    const rat = await make("rat-100");
    await script(rat, "dg_affect ada poison on 9");
    await zone.tick(HOUR_SECONDS - 5);
    await ada.disconnect();
    await zone.restart();
    zone.fixDice(0.99);
    const { children } = zone.room("town/square-100");
    const [body, caster] = [ada.thing.id, rat.id].map((id) =>
      children.find((each) => each.id === id),
    );
    if (!body || !caster) throw new Error("Both should be in the square.");
    await script(caster, "dg_cast 'curse' ada");
    await zone.tick(10);
    expect([isAffected(body, "POISON"), isAffected(body, "CURSE")]).toEqual([true, false]);
    expect(leftInPool(body, health)).toBe(statOf(body, health));
  });

  test("a script's affects blind, hide, change numbers and end", async () => {
    const { zone, ada, make, script } = await scene();
    const [rat, bob] = [await make("rat-100"), await zone.join("Bob")];
    await make("coin-121", ada.thing);
    const whole = statOf(ada.thing, health);
    await script(rat, "dg_affect ada blind on 1");
    expect(await ada.type("look")).toMatch(/^(?=.*You are blind)(?!.*(rat|Bob))/s);
    expect(await ada.type("inventory")).toContain("coin");
    await bob.type("say hello");
    expect(await ada.read()).toContain("Someone says");
    expect(await bob.type("look")).toMatch(/rat/);
    await zone.tick(HOUR_SECONDS);
    expect(await ada.type("look")).toMatch(/rat/);

    for (let time = 0; time < 3; time += 1) await script(rat, "dg_affect ada maxhit 100 24");
    await script(rat, "dg_cast 'bless' ada");
    await script(rat, "dg_affect ada invis on 24");
    expect(statOf(ada.thing, health)).toBe(whole + 100);
    expect(await bob.type("look")).not.toContain("Ada");
    await script(rat, "dg_affect ada invis off 1");
    expect(effectsOn(ada.thing).map(({ effect }) => effect.name)).toEqual(["favored"]);

    await script(rat, "dg_affect rat sneak on 1");
    expect([await script(rat, "north"), rat.parent?.name]).toEqual(["", "Lane"]);
    expect(await script(rat, "south")).toBe("");

    await script(rat, "dg_cast 'invis' ada");
    await ada.type("kill rat");
    expect(isAffected(ada.thing, "INVIS")).toBe(false);
  });

  test("sanctuary halves a blow, and skills follow the class until a script sets them", async () => {
    const { zone, ada, make } = await scene();
    const golem = await make("golem-103");
    await zone.turn(() => landBlow(ada.thing, golem, "hit", { damage: 10 }));
    expect(await ada.read()).toContain("for 5.");
    expect(leftInPool(golem, health)).toBe(495);
    const rogue = await zone.join("Bob", { answers: { class: "rogue" } });
    await zone.turn(() => setSkill(ada.thing, "pick", 40));
    const known = [ada, rogue].flatMap(({ thing }) =>
      ["sneak", "pick lock"].map((name) => knowsSkill(thing, name)),
    );
    expect(known).toEqual([0, 40, 80, 0]);
  });
});

describe("items", () => {
  test("a wand must be held, counts its charges, and spares whoever is protected", async () => {
    const { zone, ada, make } = await scene();
    const [rat, keeper] = [await make("rat-100"), await make("keeper-104")];
    const wand = await make("wand-111", ada.thing);
    expect(await ada.type("use wand rat")).toContain("You must hold the grey wand first.");
    expect(await ada.type("wear wand", "use wand")).toContain("Name a target");
    expect(await ada.type("use wand on keeper", "use wand rat")).toMatch(
      /comes to nothing.*need a moment/s,
    );
    await zone.tick(2);
    expect(await ada.type("use grey wand rat")).toContain("magic missile hits the rat for 7.");
    expect([leftInPool(keeper, health), isFighting(rat), factOf(wand, "val2")]).toEqual([
      500,
      true,
      0,
    ]);
    await zone.tick(2);
    expect(await ada.type("use wand", "look wand")).toMatch(/no magic left.*no charges left/s);
  });

  test("a staff reaches all but the immune, and scrolls recall, summon and charm", async () => {
    const { zone, ada, make } = await scene();
    const [rat, golem, bob] = [
      await make("rat-100"),
      await make("golem-103"),
      await zone.join("Bob"),
    ];
    for (const kind of ["staff-112", "scroll-113", "scroll-114", "scroll-115"])
      await make(kind, ada.thing);
    await ada.type("wear staff", "use staff");
    expect([rat, golem, bob.thing].map(isAwake)).toEqual([false, true, true]);
    await ada.type("kill rat");
    expect(isAwake(rat)).toBe(true);
    await zone.turn(() => rat.destroy());

    const stray = await make("rat-100", zone.room("town/lane-101"));
    for (const line of ["recite long rat", "recite gilt scroll at rat", "north"]) {
      await zone.tick(2);
      await ada.type(line);
    }
    expect([leaderOf(stray), stray.parent?.name]).toEqual([ada.thing, "Lane"]);
    expect(await ada.type("recite scroll")).toMatch(/crumbles.*Square/s);
    expect(ada.thing.children.filter((item) => item.is("circle/scroll"))).toEqual([]);
  });
});

describe("casting", () => {
  test("triggers and NOMAGIC rooms stop Classic's own spells, and mobiles cast Circle's", async () => {
    const { ada, make, script } = await scene();
    const golem = await make("golem-103");
    expect(await ada.type("spark golem")).toBe("The golem swallows your magic missile.");
    expect(await ada.type("east", "ward")).toContain("Magic does not work here.");
    await ada.type("west");
    expect(await script(golem, "cast 'sanc' ada")).toMatch(/golem casts sanctuary.*white light/s);
    expect([spellNamed("mag mis")?.number, spellNamed("darkness")?.number]).toEqual([32, 54]);
  });

  test("servants are few, and leave what they were given", async () => {
    const { zone, make, script } = await scene();
    const [rat, square] = [await make("rat-100"), zone.room("town/square-100")];
    for (let time = 0; time < 9; time += 1) await script(rat, "dg_cast 'clone'");
    const doubles = square.children.filter((thing) => thing.is("town/double-10"));
    expect(doubles).toHaveLength(3);
    const ring = await make("ring-120", doubles[0]);
    await zone.turn(() => {
      for (const double of doubles)
        for (const { effect } of effectsOn(double)) endEffect(double, effect);
    });
    expect([doubles.some((each) => each.exists), ring.parent]).toEqual([false, square]);
  });

  test("every spell can be cast by every sort of Thing at every sort of target", async () => {
    const { zone, ada, make, script } = await scene();
    const [square, keeper] = [zone.room("town/square-100"), await make("keeper-104")];
    const progress = { script: "town/test", code: "", at: 0, loops: 0, context: "0", locals: [] };
    for (const spell of SPELL_NAMES)
      await zone.turn(() => {
        const made = ["rat-100", "wand-111"].map((kind) => create(`town/${kind}`, square));
        for (const caster of [square, ...made])
          for (const target of [ada.thing, keeper, ...made])
            if (caster.exists)
              runCommand(new Run(caster, progress), `dg_cast '${spell}' ${uidOf(target)}`);
        for (const thing of made) if (thing.exists) thing.destroy();
      });
    expect(leftInPool(keeper, health)).toBe(500);
    expect(await script(square, "dg_cast 'fireball' keeper")).not.toContain("hits the keeper");
  });
});
