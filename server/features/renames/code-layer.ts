import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import type { OldBehavior, Translation } from "../../engine/compiler/translator.ts";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { formerNamesOf } from "../../engine/modules/rules.ts";
import { CodeLayer, canRetire, Retired, setRecord } from "../blueprint/layers.ts";

/** A behavior as the last start had it, with the newest version that has ever run here. */
type BehaviorNote = { readonly version: number; readonly newest: OldBehavior };

/** What the game's code defines, as plain data. A function in a kind is left out. */
export function codeDefinitions(world: World): Definitions {
  const { definitions, behaviors } = world.use(Vocabulary);
  const entries = [
    ...[...definitions].filter(([key]) => canRetire(key)),
    ...[...behaviors.values()].map((type) => [
      `behavior:${type.name}`,
      {
        was: type.options.was && formerNamesOf(type, behaviors),
        version: type.version,
        newest: asItIs(type),
      },
    ]),
  ];
  return new Map(JSON.parse(JSON.stringify(entries)));
}

/** The behaviors whose version has risen since the last start. Undefined if there are none. */
export function upgradesDue(world: World, renames: Renames): Translation["upgrades"] {
  const notes = new Map(
    [...world.records(CodeLayer).entries()].map(([key, note]) => [renamedKey(renames, key), note]),
  );
  const risen = [...world.use(Vocabulary).behaviors.values()].flatMap((type) => {
    const note = notes.get(`behavior:${type.name}`) as BehaviorNote | undefined;
    return type.version > (note?.version ?? 1) ? { type, newest: note?.newest } : [];
  });
  const upgrades = risen.flatMap(({ type, newest }) =>
    newest && newest.version < type.version ? [[type.name, newest]] : [],
  );
  return risen.length > 0 ? Object.fromEntries(upgrades) : undefined;
}

/** Notes what the code now defines, and retires what it has lost. @returns a warning for each behavior that has gone back. */
export function replaceCodeLayer(world: World, code: Definitions): string[] {
  const stored = world.records(CodeLayer).entries();
  const warnings: string[] = [];
  for (const [key, value] of stored) {
    if (code.has(key)) continue;
    world.records(CodeLayer).set(key, undefined);
    if (canRetire(key)) world.records(Retired).set(key, value);
  }
  for (const [key, value] of code) {
    const { newest } = (stored.get(key) ?? {}) as Partial<BehaviorNote>;
    const isBehind = newest !== undefined && newest.version > Number(value.version);
    setRecord(world, CodeLayer, key, isBehind ? { ...value, newest } : value);
    setRecord(world, Retired, key, undefined);
    if (isBehind)
      warnings.push(
        `warning: The behavior "${parseKey(key).id}" has run here at version ${newest.version}, and this game has version ${value.version}. What the newer one saved is kept, but does nothing until that is back. To avoid this, keep its \`upgrades\` when you take a deploy back.`,
      );
  }
  return warnings;
}

function asItIs({ version, schema }: BehaviorType): OldBehavior {
  const fields = Object.entries(schema.shape);
  const defaults = fields.map(([field, each]) => [field, each.safeParse(undefined).data]);
  return { version, defaults: Object.fromEntries(defaults) as JsonObject };
}
