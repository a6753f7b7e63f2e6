import { defineBehavior, z } from "hearthwild";
import { expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

const state = { peals: z.int().default(0) };
const Bell = defineBehavior({ name: "bell", state, internal: ["peals"] });
const Curse = defineBehavior({ name: "curse", internal: true });
const behaviors = [Bell, Curse];

test("a kind in code that sets an internal field is told where, why and what to do", async () => {
  const kinds = { gong: { is: "item", behaviors: { bell: { peals: 3 } } } };
  await expect(scene(yard(""), { behaviors, kinds })).rejects.toThrow(
    `The game's code: In the kind "gong", at behaviors.bell.peals: The field "peals" of the behavior "bell" is \`internal\`, so only play can set it. Remove it here, or take it out of that behavior's \`internal\`.\nThe game's code has errors`,
  );
});

test("so is a trait in code that has an internal behavior", async () => {
  const traits = { cursed: { behaviors: { curse: {} } } };
  await expect(scene(yard(""), { behaviors, traits })).rejects.toThrow(
    /In the trait "cursed", at behaviors.curse: The behavior "curse" is `internal`.*`attach` it/,
  );
});

test("and a world file, at its line", async () => {
  const yaml = yard("{ kind: item, behaviors: { bell: { peals: 3 } } }");
  await expect(scene(yaml, { behaviors })).rejects.toThrow(/world.yaml:7:\d+: The field "peals"/);
});
