import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "../../../games/classic/game.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import type { Template } from "../../engine/core/template.ts";
import { valuesOf } from "../../engine/kinds/config-values.ts";
import { areaKeys, blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { authoredIn } from "../../features/blueprint/layers.ts";
import { configOf, type Layer, Layers } from "./layers.ts";

const game = await startTestGame({ game: classic });

test("the layers that a form shows add up to what the engine makes, for each of Classic's kinds", () => {
  const blueprint = blueprintOf(game.world);
  const layers = new Layers(blueprint, "room:nowhere/room");
  const compare = (under: readonly Layer[], made: Template, place: string): void => {
    // A form says of these only that they have the last word.
    if (under.some(({ fields }) => fields.after?.length)) return;
    const config = configOf(under);
    const { wording, flags, ...values } = JSON.parse(JSON.stringify(valuesOf(made.kind, config)));
    // The engine adds the flags that bindings need, and names a part by its key.
    expect(made.values, place).toMatchObject({
      flags,
      wording: { ...wording, ...(config.name === undefined && { name: expect.any(String) }) },
    });
    expect({ ...made.values, wording: undefined, flags: undefined }, place).toEqual(values);
    const states = Object.fromEntries(made.behaviors.map(({ type, state }) => [type.name, state]));
    expect(states, place).toMatchObject(config.behaviors);
    expect(made.contents, place).toEqual(config.contents);
    expect(Object.keys(made.parts), place).toEqual(Object.keys(config.parts));
    for (const [name, part] of Object.entries(made.parts))
      compare(layers.ofPart({}, name, under), part, `${place}, ${name}`);
  };
  const written = areaKeys(game.world).flatMap((area) => [...authoredIn(game.world, area).keys()]);
  const ids = [...blueprint.rules.definitions.keys(), ...written].flatMap((key) =>
    key.startsWith("kind:") ? parseKey(key).id : [],
  );
  expect(ids.length).toBeGreaterThan(100);
  for (const id of ids)
    compare(layers.ofThing({}, undefined, id), blueprint.library.resolve(id).template, id);
});
