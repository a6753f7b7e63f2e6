import { defineEngineCollection } from "../core/records.ts";
import { Epoch } from "../core/row-reader.ts";
import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";
import { Vocabulary } from "./compiler.ts";
import { type Translation, Translator } from "./translator.ts";

// What is in memory is translated at once. What is not notes its epoch, and is translated when it is read.
// So a rename reaches an offline character with no write, and a key that was given up can be used again.

/** By the number of the epoch that each began. */
export const Translations = defineEngineCollection<Translation>("translations", { whole: true });

/** By the latest translation, which a rollback can replace, and then by the epoch to translate from. */
const Translators = defineService(() => new WeakMap<object, Map<number, Translator>>());

export function resumeEpoch(world: World): void {
  world.use(Epoch).value = world.records(Translations).entries().size;
}

/** @returns the translator from the epoch that this ends. */
export function beginEpoch(world: World, translation: Translation): Translator {
  const epoch = world.use(Epoch);
  epoch.value += 1;
  world.records(Translations).set(String(epoch.value), translation);
  return translatorSince(world, epoch.value - 1);
}

export function translationsSince(world: World, epoch: number): Translation[] {
  const length = world.use(Epoch).value - epoch;
  return Array.from({ length }, (_, index) => epoch + index + 1).flatMap(
    (number) => world.records(Translations).get(String(number)) ?? [],
  );
}

/** Turns what was written in an epoch into the names of the present one. */
export function translatorSince(world: World, epoch: number): Translator {
  const now = world.use(Epoch).value;
  const latest = (now > 0 && world.records(Translations).get(String(now))) || world;
  const known = world.use(Translators).get(latest) ?? new Map<number, Translator>();
  const translator =
    known.get(epoch) ??
    new Translator(world.use(Vocabulary).behaviors, translationsSince(world, epoch));
  world.use(Translators).set(latest, known.set(epoch, translator));
  return translator;
}
