import equal from "fast-deep-equal";
import { z } from "zod";
import { Chains } from "../../engine/chains/binding.ts";
import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { translatorSince } from "../../engine/compiler/translations.ts";
import type { Translator } from "../../engine/compiler/translator.ts";
import { Epoch, RowReader } from "../../engine/core/row-reader.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { upgradeEntry } from "../../engine/core/state-upgrades.ts";
import type { StoredBehavior, ThingRow } from "../../engine/core/store.ts";
import type { Values } from "../../engine/core/template.ts";
import { rowOf } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { specSchemas } from "../../engine/kinds/spec-schemas.ts";
import { MaterialState } from "../../engine/kinds/value-groups.ts";
import { kindToMatch, reference } from "../../engine/schema/marks.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import { renamedOrigin } from "../blueprint/origin.ts";
import { Membership } from "../spawning/family.ts";

export function rowReader(world: World): RowReader {
  const { options } = specSchemas(world.use(Vocabulary));
  // Only those of a Thing's own values that can name a definition or a behavior.
  const ownSchema = z.object({
    options: z.object(options),
    [Chains.name]: z.record(z.string(), options.events),
    [MaterialState.name]: z.object({ name: reference("material") }),
    [Membership.name]: z.object({ member: z.object({ kind: kindToMatch }) }),
  });

  function translate(row: ThingRow): ThingRow {
    const now = world.use(Epoch).value;
    if (now === 0) return row;
    const { epoch = 0, ...own } = row.own;
    if (epoch === now) return { ...row, own };
    const translator = translatorSince(world, Number(epoch));
    return {
      ...row,
      kind: translator.id("kind", row.kind),
      origin: row.origin && renamedOrigin(row.origin, (key) => translator.key(key)),
      own: translator.value(ownSchema, own),
      behaviors: row.behaviors.map((entry) => translateEntry(world, translator, entry)),
    };
  }

  return { translate, templateOf: (row) => blueprintOf(world).templateOf(row) };
}

/** Gives the Things in memory, which still have the names of an earlier epoch, those of this one. */
export function translateLoadedThings(world: World, epoch: number): void {
  if (epoch === world.use(Epoch).value) return;
  const reader = world.use(RowReader);
  for (const thing of [...world.things.loaded()]) {
    if (thing.state.status !== "stored") continue;
    const before = { ...rowOf(thing), own: thing.state.own };
    const row = reader.translate({ ...before, own: { ...before.own, epoch } });
    if (equal(row, before)) continue;
    if (row.origin !== null) world.things.setOrigin(thing, row.origin);
    thing.change({ own: row.own as Values });
    thing.markChanged();
    const behaviors = equal(row.behaviors, before.behaviors) ? undefined : row.behaviors;
    world.things.retemplate(thing, reader.templateOf(row), behaviors);
  }
}

function translateEntry(
  world: World,
  translator: Translator,
  entry: StoredBehavior,
): StoredBehavior {
  const name = translator.id("behavior", entry.name);
  const type = world.rules.behaviors.get(name);
  if (!type || !entry.state || !translator.hasRenames) return { ...entry, name };
  try {
    const current = entry.version === type.version ? entry : upgradeEntry(type, entry);
    return { ...current, name, state: translator.value(type.schema, current.state ?? {}) };
  } catch (error) {
    // State that does not fit is for whoever restores it to deal with.
    if (error instanceof SetupError) return { ...entry, name };
    throw error;
  }
}
