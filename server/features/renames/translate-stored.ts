import equal from "fast-deep-equal";
import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import { beginEpoch } from "../../engine/compiler/translations.ts";
import type { Translation, Translator } from "../../engine/compiler/translator.ts";
import { defineEvent } from "../../engine/core/events.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { ownValue } from "../../engine/core/json.ts";
import type { Collection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { Editors } from "../blueprint/editors.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import {
  beforeChanges,
  CodeLayer,
  EditLayer,
  editedKeys,
  FormerFiles,
  FormerPlacements,
  noteChanging,
  Retired,
  setFiled,
  setRecord,
} from "../blueprint/layers.ts";
import { renamedOrigin } from "../blueprint/origin.ts";
import type { Outline } from "../blueprint/outline.ts";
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

/** All that keeps definitions by key, apart from the files. */
const LAYERS = [EditLayer, FormerFiles, FormerPlacements, Retired, CodeLayer];

/** Has the world ever stored a definition under this key, and not renamed it since? */
export function isStored(world: World, key: string): boolean {
  return (
    LAYERS.some((layer) => world.records(layer).get(key) !== undefined) ||
    fileLayerOf(world).get(key) !== undefined
  );
}

/** Begins an epoch, and puts the stored definitions and the shelf into its names. Things follow later. */
export function translateStored(world: World, translation: Translation): void {
  const files = fileLayerOf(world);
  const areas = areasReachedBy(world, translation);
  files.needAll([...areas, ...editedKeys(world).map(areaOfDefinition)]);
  const translator = beginEpoch(world, translation);
  const translate = definitionTranslator(world, translator, (key) => isStored(world, key));
  const keys = new Set(LAYERS.flatMap((layer) => [...world.records(layer).entries().keys()]));
  for (const area of areas) {
    for (const [key, value] of [...files.inArea(area)]) {
      const translated = translate(key, value);
      if (!equal(translated, value)) setFiled(world, key, translated);
      if (translator.key(key) !== key) keys.add(key);
    }
  }
  for (const layer of LAYERS.filter((each) => each !== CodeLayer)) {
    for (const [key, value] of world.records(layer).entries()) {
      const translated = value && translate(key, value);
      if (layer === EditLayer && !equal(translated, value)) noteChanging(world, key);
      setRecord(world, layer, key, translated);
    }
  }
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

/** The areas whose files may have to be translated. Anything can name what is in the game's code. */
function areasReachedBy(world: World, { renames, upgrades }: Translation): string[] {
  const { outlines } = blueprintOf(world);
  const homes = new Set(Object.keys(renames).map(areaOfDefinition));
  const isReached = ({ findings }: Outline): boolean =>
    upgrades !== undefined ||
    homes.has(NO_AREA) ||
    !findings ||
    Object.keys(renames).some((key) => {
      const names = ownValue(findings.names, areaOfDefinition(key));
      return key.startsWith("area:") ? names !== undefined : names?.includes(key);
    });
  const naming = [...outlines.all].flatMap(([area, outline]) => (isReached(outline) ? area : []));
  // An outline tells of an area with its edits, which may hide what its files name.
  const edited = editedKeys(world).map(areaOfDefinition);
  const all = new Set([...homes, ...naming, ...edited, ...beforeChanges(world).keys()]);
  return [...all].filter((area) => area !== NO_AREA);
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
  const [files, edits] = [fileLayerOf(world), world.records(EditLayer)];
  const filed = files.get(to);
  for (const key of [from, to]) noteChanging(world, key);
  joinFormerPlacements(world, from, to);
  if (filed) {
    const base = files.get(from) ?? world.records(FormerFiles).get(from);
    const edit = edits.get(from);
    if (edit) edits.set(to, mergeThreeWays(base, edit, edits.get(to) ?? filed, []) as JsonObject);
    setFiled(world, from, undefined);
    for (const layer of [EditLayer, FormerFiles]) setRecord(world, layer, from, undefined);
  } else if (files.get(from) || edits.get(from)) setRecord(world, FormerFiles, to, undefined);
  const moved = files.get(from);
  if (moved) {
    setFiled(world, to, moved);
    setFiled(world, from, undefined);
  }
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
  const [files, former] = [fileLayerOf(world), world.records(FormerFiles)];
  const displaced = files.get(to) ? (files.get(from) ?? former.get(from)) : former.get(to);
  const holders = [from, to].map((key) => world.records(FormerPlacements).get(key));
  const contents = [...holders, displaced].flatMap((holder) => placementsIn(holder));
  setRecord(world, FormerPlacements, from, undefined);
  setRecord(world, FormerPlacements, to, contents.length > 0 ? { contents } : undefined);
}
