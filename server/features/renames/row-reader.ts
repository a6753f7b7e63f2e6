import equal from "fast-deep-equal";
import { z } from "zod";
import { Chains } from "../../engine/chains/binding.ts";
import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { translatorSince } from "../../engine/compiler/translations.ts";
import { Epoch, RowReader } from "../../engine/core/row-reader.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { upgradeEntry } from "../../engine/core/state-upgrades.ts";
import type { StoredBehavior, ThingRow } from "../../engine/core/store.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import { rowOf } from "../../engine/core/thing-row.ts";
import type { World } from "../../engine/core/world.ts";
import { specSchemas } from "../../engine/kinds/spec-schemas.ts";
import { ChangedParts, MaterialState } from "../../engine/kinds/value-groups.ts";
import { kindToMatch, reference } from "../../engine/schema/marks.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { areaOfOrigin, renamedOrigin } from "../blueprint/origin.ts";
import { carriedOffFrom } from "../placements/whereabouts.ts";
import { Membership } from "../spawning/family.ts";
import { withRespellings } from "./respellings.ts";

export function rowReader(world: World): RowReader {
  const { options } = specSchemas(world.use(Vocabulary));
  // Only those of a Thing's own values that can name a definition or a behavior.
  const chains = { [Chains.name]: z.record(z.string(), options.events) };
  const ownSchema = z.object({
    options: z.object(options),
    ...chains,
    [ChangedParts.name]: z.record(z.string(), z.object(chains)),
    [MaterialState.name]: z.object({ name: reference("material") }),
    [Membership.name]: z.object({ member: z.object({ kind: kindToMatch }) }),
  });

  function translate(row: ThingRow): ThingRow {
    const now = world.use(Epoch).value;
    if (now === 0) return row;
    const { epoch = 0, ...own } = row.own;
    const behaviors = row.behaviors.map((entry) => translateEntry(world, entry, Number(epoch)));
    if (epoch === now) return { ...row, own, behaviors };
    const translator = translatorSince(world, Number(epoch));
    return {
      ...row,
      kind: translator.id("kind", row.kind),
      origin: row.origin && renamedOrigin(row.origin, (key) => translator.key(key)),
      own: withRespellings(translator.value(ownSchema, own), translator),
      behaviors,
    };
  }

  function templateOf(row: ThingRow): Template {
    // Of what release 0.1.0 stored, only this says that it was taken.
    const isCarriedOff = carriedOffFrom(world, row.origin ?? undefined) === row.id;
    return blueprintOf(world).templateOf(row, isCarriedOff || undefined);
  }

  function needDefinitions(rows: readonly ThingRow[]): void {
    const keys = rows.flatMap(({ origin, kind }) => [origin ?? "", kind]);
    blueprintOf(world).needAll([...new Set(keys.map(areaOfOrigin))]);
  }

  return {
    get edition(): object {
      return blueprintOf(world).edition.value;
    },
    translate,
    needDefinitions,
    templateOf,
  };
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

/** State that the running game cannot read keeps its own epoch, until a game that can. */
function translateEntry(world: World, stored: StoredBehavior, rowEpoch: number): StoredBehavior {
  const { epoch = rowEpoch, ...entry } = stored;
  const translator = translatorSince(world, epoch);
  if (!translator.hasRenames) return entry;
  const name = translatorSince(world, rowEpoch).id("behavior", entry.name);
  const type = world.rules.behaviors.get(name);
  if (!entry.state) return { ...entry, name };
  if (!type) return { ...entry, name, epoch };
  try {
    const current = entry.version === type.version ? entry : upgradeEntry(type, entry);
    return { ...current, name, state: translator.value(type.schema, current.state ?? {}) };
  } catch (error) {
    if (error instanceof SetupError) return { ...entry, name, epoch };
    throw error;
  }
}
