import {
  applyEffect,
  defineBehavior,
  defineEffect,
  defineStat,
  Modifying,
  type Module,
  PRIORITY,
  plus,
  times,
} from "hearthwild";
import { expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

const grip = defineStat({ name: "grip", summary: "How hard you hold.", initial: 10 });

const surge = defineEffect({
  name: "surge",
  again: "refresh",
  duration: "70s",
  begins: "You surge.",
  ends: "You ebb.",
  modifiers: () => [times(grip, 2)],
});

const Sticky = defineBehavior({
  name: "sticky",
  listen: (on) =>
    on(Modifying, ({ thing }, { add }) => add(thing.name, plus(grip, 1, PRIORITY.innate))),
});

const GEAR = `kinds:
  vest: { is: item, name: a vest, behaviors: { wearable: { slot: body }, bonus: { stats: { grip: 2 } } } }
  mitt: { is: item, name: a mitt, behaviors: { wearable: { slot: hand }, sticky: {} } }`;

async function start(module: Module) {
  const rules = { stats: [grip], effects: [surge], behaviors: [Sticky], ...module };
  const { game, ada } = await scene(yard("vest, mitt", GEAR), rules);
  await ada.type("get all", "wear all");
  await game.turn(() => void applyEffect(ada.thing, surge));
  return { game, ada, begun: ada.read() };
}

test("stats and effects are shown, and asked for, in the game's words", async () => {
  const { game, ada, begun } = await start({
    messages: {
      "stat.grip.name": "Agarre",
      "stat.grip.summary": "Tu fuerza.",
      "effect.surge.name": "oleada",
      "effect.surge.begins": "Sube.",
      "effect.surge.ends": "Baja.",
    },
  });
  expect(begun).toBe("Sube.");
  expect(ada.last("effects")?.effects).toMatchObject([{ name: "oleada" }]);
  expect(await ada.type("effects")).toBe("Oleada, 1m 10s left: +10 Agarre.");
  expect(await ada.type("explain")).toBe("You can explain Agarre.");
  expect(await ada.type("explain agrare")).toBe('There is no such stat. Did you mean "Agarre"?');
  for (const typed of ["agarre", "aga", "grip"])
    expect(await ada.type(`explain ${typed}`)).toBe(
      "Agarre 26. Tu fuerza.\nBase: 10\nA mitt: +1 (11)\nA vest: +2 (13)\nOleada: +13 (26)",
    );
  await game.tick(game.world.ticksIn(71_000));
  expect(ada.read()).toBe("Baja.");
});

test.each([
  ["a vest", "Base: 12\nA rag: +1 (13)"],
  ["a mitt", "Base: 11\nA rag: +2 (13)"],
])("explain gives away neither %s, which is hidden, nor a disguise", async (name, working) => {
  let isDark = false;
  const { ada } = await start({
    perception: {
      canSee: (_viewer, thing) => !isDark || thing.name !== name,
      nameFor: (_viewer, thing) => (isDark && thing.name.startsWith("a ") ? "a rag" : undefined),
    },
  });
  isDark = true;
  expect(await ada.type("explain grip")).toBe(
    `Grip 26. How hard you hold.\n${working}\nSurge: +13 (26)`,
  );
});
