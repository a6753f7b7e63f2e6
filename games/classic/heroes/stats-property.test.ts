import fc from "fast-check";
import { applyEffect, baseOf, effectNamed, statNamed, statOf } from "hearthwild";
import { hurt, OutcomeHandler } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { YARD, yard } from "../test-support/yard.ts";

// The rules, stated again with none of the game's code: a dwarf cleric's stats from scratch.

type Numbers = Record<string, number>;
const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const DWARF: Numbers = { constitution: 2, wisdom: 2, charisma: -1 };
const gear = (belt: number): Record<string, Numbers> => ({
  sword: { accuracy: 1 },
  mail: { armor: 2, dexterity: -1 },
  belt: { strength: belt },
  ring: { constitution: 2, health: 5 },
});
const SPELLS = {
  blessed: { seconds: 300, again: "refresh", gives: () => ({ accuracy: 1, armor: 1 }) },
  rage: { seconds: 30, again: "ignore", gives: () => ({ strength: 4, armor: -2 }) },
  ward: { seconds: 180, again: "replace", gives: ({ power }) => ({ armor: 1 + power }) },
  weakness: { seconds: 30, again: "replace", gives: ({ power }) => ({ damage: -power }) },
  chill: {
    seconds: 16,
    again: "stack",
    gives: ({ stacks }) => ({ accuracy: -stacks, damage: -stacks }),
  },
};

class Model {
  level = 1;
  now = 0;
  belt = 3;
  isTough = false;
  worn = new Set<string>();
  spells = new Map<string, { until: number; stacks: number; power: number }>();
  rolled: Numbers;

  constructor(rolled: Numbers) {
    this.rolled = rolled;
  }

  cast(name: string, power: number) {
    const { seconds, again } = SPELLS[name];
    const old = this.spells.get(name);
    if (old && again === "ignore") return;
    const stacks = old && again === "stack" ? Math.min(3, old.stacks + 1) : 1;
    this.spells.set(name, { until: this.now + seconds, stacks, power });
  }

  wait(seconds: number) {
    this.now += seconds;
    for (const [name, { until }] of this.spells) if (until <= this.now) this.spells.delete(name);
  }

  bases(): Numbers {
    const { level, rolled } = this;
    const wisdom = rolled.wisdom + Math.floor(level / 4);
    const pools = { health: 15 + 6 * level, mana: 10 + 4 * level, stamina: 10 };
    return { ...rolled, wisdom, ...pools, armor: 10, accuracy: 0, damage: 0 };
  }

  effective(): Numbers {
    const { level } = this;
    const stats = this.bases();
    const spells = [...this.spells].map(([name, dose]) => SPELLS[name].gives(dose));
    for (const source of [DWARF, ...[...this.worn].map((item) => gear(this.belt)[item]), ...spells])
      for (const [stat, amount] of Object.entries<number>(source)) stats[stat] += amount;
    const bonus = (name: string) => Math.floor((stats[name] - 10) / 2);
    const perLevel = (...names: string[]) =>
      names.reduce((sum, name) => sum + Math.max(0, bonus(name)) * level, 0);
    stats.damage += bonus("strength");
    stats.armor += bonus("dexterity");
    stats.accuracy += bonus("dexterity") + Math.ceil(0.75 * level);
    stats.mana += perLevel("intelligence", "wisdom");
    stats.stamina += perLevel("strength", "constitution");
    stats.health += bonus("constitution") * level;
    if (this.isTough) stats.health = Math.floor(stats.health * 1.2);
    return stats;
  }
}

const item = fc.constantFrom("sword", "mail", "belt", "ring");
const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom("wear", "wear", "remove", "drop"), item) },
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constant("cast"), fc.constantFrom(...Object.keys(SPELLS)), fc.nat(3)),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constant("wait"), fc.constantFrom(1, 9, 15, 30, 170)) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("reload"), fc.nat(5)) },
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom("die", "log out", "restart", "level", "learn")),
  },
);

test("whatever happens, bases change only by levelling and each stat is what the rules say", async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(step, { minLength: 25, maxLength: 40 }),
    async (seed, steps) => {
      const { game, hero, make } = await yard(seed);
      const ada = await hero("Ada", "cleric", 1, "dwarf");
      for (const kind of Object.keys(gear(0))) await make(kind);
      const read = (how: typeof statOf, names: string[]) =>
        Object.fromEntries(
          names.map((name) => [name, how(ada.thing, statNamed(game.world, name))]),
        );
      const model = new Model(read(baseOf, ATTRIBUTES));

      const actions = {
        wear: (name) => ada.type(`get ${name}`, `wear ${name}`).then(() => model.worn.add(name)),
        remove: (name) => ada.type(`remove ${name}`).then(() => model.worn.delete(name)),
        drop: (name) => ada.type(`drop ${name}`).then(() => model.worn.delete(name)),
        async cast(name, power) {
          await game.turn(() =>
            applyEffect(ada.thing, effectNamed(ada.thing.world, name), { power }),
          );
          model.cast(name, power);
        },
        async wait(seconds) {
          await game.tick(seconds);
          // A crash forgets the ticks since the last commit, so this makes one.
          await ada.type(`alias now say ${game.world.tick}`);
          model.wait(seconds);
        },
        async reload(belt) {
          await game.reload(YARD.replace("strength: 3", `strength: ${belt}`));
          model.belt = belt;
        },
        die: () => game.turn(() => hurt(ada.thing, 9999)).then(() => model.spells.clear()),
        "log out": () => ada.type("quit").then(() => game.join("Ada")),
        restart: () => game.restart(),
        async level() {
          await game.turn((world) =>
            world.use(OutcomeHandler).reward(ada.thing, 100 * model.level),
          );
          model.level = Math.min(10, model.level + 1);
        },
        async learn() {
          await ada.type("learn tough");
          model.isTough = model.level >= 2;
        },
      };
      for (const [action, ...args] of steps) {
        await actions[action](...args);
        seen.add(action);
        const names = Object.keys(model.bases());
        expect(read(baseOf, names)).toEqual(model.bases());
        expect(read(statOf, names)).toEqual(model.effective());
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 12 });
  expect(seen.size).toBe(11);
});
