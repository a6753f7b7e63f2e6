import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { beginEpoch } from "../../engine/compiler/translations.ts";
import type { Translation, Translator } from "../../engine/compiler/translator.ts";
import { defineEvent } from "../../engine/core/events.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { Collection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import { Editors } from "../blueprint/editors.ts";
import {
  CodeLayer,
  EditLayer,
  FileLayer,
  FormerFiles,
  FormerPlacements,
  Retired,
  setRecord,
} from "../blueprint/layers.ts";
import { renamedOrigin } from "../blueprint/origin.ts";
import { placementsIn } from "../placements/by-serial.ts";
import { mergeThreeWays } from "../placements/merge.ts";
import { shelfOf } from "../shelf/lots.ts";

/** Gives a definition, or any part of one, in the new names. It takes the old key. */
export type TranslateDefinition = (key: string, value: JsonObject) => JsonObject;

/** A new epoch has begun. Whoever keeps keys or definitions in records of their own translates them now. */
export const Translated = defineEvent<{
  readonly world: World;
  readonly translator: Translator;
  readonly translate: TranslateDefinition;
}>("translated");

const LAYERS = [FileLayer, EditLayer, FormerFiles, FormerPlacements, Retired, CodeLayer];

/** Has the world ever stored a definition under this key, and not renamed it since? */
export function isStored(world: World, key: string): boolean {
  return LAYERS.some((layer) => world.records(layer).get(key) !== undefined);
}

/** Begins an epoch, and puts the stored definitions and the shelf into its names. Things follow later. */
export function translateStored(world: World, translation: Translation): void {
  const keys = new Set(LAYERS.flatMap((layer) => [...world.records(layer).entries().keys()]));
  const translator = beginEpoch(world, translation);
  const translate = definitionTranslator(world, translator, (key) => keys.has(key));

  for (const layer of LAYERS.filter((each) => each !== CodeLayer))
    for (const [key, value] of world.records(layer).entries())
      setRecord(world, layer, key, value && translate(key, value));
  for (const key of keys) if (translator.key(key) !== key) rekey(world, key, translator.key(key));

  const renamed = (origin: string): string => renamedOrigin(origin, (key) => translator.key(key));
  for (const lot of translator.hasRenames ? shelfOf(world).lots : []) {
    const awaits = lot.awaits.map(renamed);
    const origin = lot.origin && renamed(lot.origin);
    if (origin !== lot.origin || awaits.join() !== lot.awaits.join())
      shelfOf(world).put({ ...lot, origin, awaits });
  }
  world.events.publish(Translated, { world, translator, translate }, []);
}

export function definitionTranslator(
  world: World,
  translator: Translator,
  isDefined: (key: string) => boolean,
): TranslateDefinition {
  const { types } = blueprintOf(world).compiler;
  const { definitions: inCode } = world.use(Vocabulary);
  const isKnown = (key: string): boolean => isDefined(key) || inCode.has(key);
  return (from, value) =>
    translator.definition(types.get(parseKey(from).type)?.schema, value, { from, isKnown });
}

/** Moves all that is kept under one key to another. If that is in the files already, it gets only builders' changes. */
function rekey(world: World, from: string, to: string): void {
  const [files, edits] = [world.records(FileLayer), world.records(EditLayer)];
  const filed = files.get(to);
  joinFormerPlacements(world, from, to);
  if (filed) {
    const base = files.get(from) ?? world.records(FormerFiles).get(from);
    const edit = edits.get(from);
    if (edit) edits.set(to, mergeThreeWays(base, edit, edits.get(to) ?? filed, []) as JsonObject);
    for (const layer of [FileLayer, EditLayer, FormerFiles])
      setRecord(world, layer, from, undefined);
  } else if (files.get(from) || edits.get(from)) setRecord(world, FormerFiles, to, undefined);
  for (const layer of [...LAYERS, Editors] as Collection<unknown>[]) {
    const records = world.records(layer);
    if (records.get(from) === undefined) continue;
    records.set(to, records.get(from));
    records.set(from, undefined);
  }
}

/** Both keys may have had lines, and none must be forgotten, or its return would make a second Thing. */
function joinFormerPlacements(world: World, from: string, to: string): void {
  if (!from.startsWith("room:") || !isStored(world, to)) return;
  const [files, former] = [world.records(FileLayer), world.records(FormerFiles)];
  const displaced = files.get(to) ? (files.get(from) ?? former.get(from)) : former.get(to);
  const holders = [from, to].map((key) => world.records(FormerPlacements).get(key));
  const contents = [...holders, displaced].flatMap((holder) => placementsIn(holder));
  setRecord(world, FormerPlacements, from, undefined);
  setRecord(world, FormerPlacements, to, contents.length > 0 ? { contents } : undefined);
}
