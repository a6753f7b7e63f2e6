import { onceForAlike } from "../../engine/core/alike.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { LONGEST_LIST } from "../../engine/words/english.ts";
import type { Reader } from "../../engine/words/phrase.ts";
import { isCharacter } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { wornBy } from "./equipment.ts";

/** A Thing, or the first of several that have the same name. */
export interface Entry {
  readonly thing: Thing;
  /** As the viewer knows it. */
  readonly name: string;
  readonly count: number;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** How many Things no entry stands for. */
  readonly more: number;
}

/**
 * What a viewer is shown of Things that lie together: an entry for each, unless they are too many.
 * Then those of one name share an entry. Characters and what is worn go first, so no hoard hides them.
 */
export function listingOf(things: readonly Thing[], reader: Reader): Listing {
  const nameOf = (thing: Thing): string => reader.aliasOf(thing) ?? thing.name;
  if (things.length <= LONGEST_LIST)
    return { entries: things.map((thing) => ({ thing, name: nameOf(thing), count: 1 })), more: 0 };

  const holder = things[0]?.parent;
  const worn = new Set(holder && wornBy(holder).values());
  const [individuals, creatures, objects] = [new EntryGroup(), new EntryGroup(), new EntryGroup()];
  const byName = (thing: Thing): { count: number } =>
    (isCharacter(thing) ? creatures : objects).entryFor(thing, nameOf(thing));
  const entryOfName = reader.isCommon ? onceForAlike(byName) : byName;
  const isPlayer = onceForAlike((thing) => thing.has(Player));
  for (const thing of things) {
    const standsAlone = isPlayer(thing) || (worn.size > 0 && worn.has(thing));
    (standsAlone
      ? individuals.entryFor(thing, nameOf(thing), thing.id)
      : entryOfName(thing)).count += 1;
  }
  const groups = [individuals, creatures, objects];
  return {
    entries: groups.flatMap(({ entries }) => [...entries.values()]),
    more: groups.reduce((sum, { rest }) => sum + rest.count, 0),
  };
}

class EntryGroup {
  readonly entries = new Map<string, Entry & { count: number }>();
  readonly rest = { count: 0 };

  /** Where a Thing is counted. */
  entryFor(thing: Thing, name: string, key = name): { count: number } {
    if (!this.entries.has(key) && this.entries.size < LONGEST_LIST)
      this.entries.set(key, { thing, name, count: 0 });
    return this.entries.get(key) ?? this.rest;
  }
}
