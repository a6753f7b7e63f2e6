import QuickLRU from "quick-lru";
import { areaOfDefinition, NO_AREA, parseKey } from "../../../engine/compiler/definitions.ts";
import { isJsonObject } from "../../../engine/core/json.ts";
import type { ThingRow } from "../../../engine/core/store.ts";
import type { Blueprint } from "../../../features/blueprint/blueprint.ts";
import { definitionOf, parseOrigin } from "../../../features/blueprint/origin.ts";
import type { WantedWords } from "./wanted-words.ts";

/** By field, the type of definition that it names, and that a name can be inherited from. */
const INHERITED_FROM = new Map([
  ["kind", "kind"],
  ["is", "kind"],
  ["traits", "trait"],
]);
/** A name that is made from a key begins with one of these. */
const ARTICLES = "a an";

/**
 * Tells from definitions as they are written what cannot go by some words, so that only the rest need be
 * compiled. It pools every name and key that a definition has or leads to, so it lets too much through.
 */
export class Sieve {
  readonly #blueprint: Blueprint;
  readonly #wanted: WantedWords;
  readonly #inArticles: readonly string[];
  /** By the key of a definition, the wanted words that it can supply. */
  readonly #supplied = new QuickLRU<string, readonly string[]>({ maxSize: 10_000 });
  /** Those that are being read, since a kind may hold its own kind. */
  readonly #open = new Set<string>();

  constructor(blueprint: Blueprint, wanted: WantedWords) {
    this.#blueprint = blueprint;
    this.#wanted = wanted;
    this.#inArticles = wanted.among(ARTICLES);
  }

  /** May the room fit, or anything that it is authored with? */
  passesRoom(id: string): boolean {
    return this.#suffice(this.#wordsOf(`room:${id}`));
  }

  /** As `passesRoom`, with the doors that its neighbours declare, which may be planned on its side. */
  passesRoomOrDoors(id: string): boolean {
    return this.#suffice([...this.#wordsOf(`room:${id}`), ...this.#wordsOfDoorsInto(id)]);
  }

  passesRow({ kind, origin, own }: ThingRow): boolean {
    const { sort, owner = "" } = parseOrigin(origin ?? undefined) ?? {};
    return this.#suffice([
      ...this.#wordsIn(own, NO_AREA),
      ...this.#wordsOf(`kind:${kind}`),
      ...(origin === null ? [] : this.#wordsOf(definitionOf(origin))),
      ...(sort === "door" ? this.#wordsOfDoorsInto(owner) : []),
    ]);
  }

  #suffice(words: readonly string[]): boolean {
    return this.#wanted.areAllIn([...words, ...this.#inArticles]);
  }

  #wordsOfDoorsInto(id: string): string[] {
    return this.#blueprint.roomsLeadingTo(id).flatMap((from) => {
      const { exits } = this.#blueprint.compiler.known.get(`room:${from}`) ?? {};
      const hasDoor = Object.values(exits ?? {}).some((exit) => isJsonObject(exit) && exit.door);
      return hasDoor ? this.#wordsIn(exits, areaOfDefinition(`room:${from}`)) : [];
    });
  }

  #wordsOf(key: string): readonly string[] {
    const known = this.#supplied.get(key);
    if (known) return known;
    if (this.#open.has(key)) return this.#wanted.all;
    const { compiler, source } = this.#blueprint;
    const value = compiler.known.get(key) ?? source.retired?.(key);
    this.#open.add(key);
    try {
      const words = value ? this.#wordsIn(value, areaOfDefinition(key), parseKey(key).id) : [];
      this.#supplied.set(key, words);
      return words;
    } finally {
      this.#open.delete(key);
    }
  }

  #wordsIn(whole: unknown, area: string, id = ""): string[] {
    const names = [id];
    const inherited = new Set<string>();
    const visit = (value: unknown, field: string): void => {
      const type = INHERITED_FROM.get(field);
      // The game's code can work out any name.
      if (typeof value === "function") names.push(...this.#wanted.all);
      else if (Array.isArray(value))
        for (const item of value) visit(item, field === "contents" ? "kind" : field);
      else if (typeof value === "object" && value !== null)
        for (const [inner, each] of Object.entries(value)) visit(each, inner);
      else if (field === "name") names.push(String(value));
      else if (type) for (const key of keysOf(type, String(value), area)) inherited.add(key);
      if (field === "door") inherited.add("kind:door");
    };
    visit(whole, "");
    const words = [...inherited].flatMap((key) => this.#wordsOf(key));
    return [...new Set([...this.#wanted.among(...names), ...words])];
  }
}

/** A name with no area is one of the same area, or else of the game's code. */
function keysOf(type: string, name: string, area: string): string[] {
  const isWhole = name.includes("/") || area === NO_AREA;
  return isWhole ? [`${type}:${name}`] : [`${type}:${area}/${name}`, `${type}:${name}`];
}
