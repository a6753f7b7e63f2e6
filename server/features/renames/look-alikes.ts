import { type Definitions, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { type JsonObject, sortedJson } from "../../engine/core/json.ts";
import { bare } from "../placements/lines.ts";

type Mark = (key: string, value: JsonObject, all: Definitions) => unknown;

const OF_KINDS: readonly Mark[] = [
  (_key, { was: _was, ...value }) => value,
  (_key, { name }) => name,
];

/** By type, what would be the same after a rename. The surest comes first. */
const MARKS: Readonly<Record<string, readonly Mark[]>> = {
  area: [(_key, { name }) => name, (key, _value, all) => roomNamesIn(key, all)],
  room: [
    (_key, { name, description }) => (name ?? description) && [name, description],
    (_key, { description }) => description,
    (_key, { name, ...room }) => name && room.contents && [name, bare(room)],
    (key, { name }) => name && [name, parseKey(key).area],
  ],
  kind: OF_KINDS,
  trait: OF_KINDS,
  behavior: [(_key, { newest }) => Object.keys(Object(newest).defaults ?? {}).join() || undefined],
};

/** The definitions that have gone and come, paired where each is like the other and no third. */
export function lookAlikesAmong(gone: Definitions, come: Definitions): Renames {
  const pairs: Record<string, string> = {};
  if (gone.size === 0) return pairs;
  for (const [type, marks] of Object.entries(MARKS)) {
    for (const mark of marks) {
      // What is in an area that looks renamed goes with it.
      const left = [...gone.keys()].filter((key) => !come.has(renamedKey(pairs, key)));
      const heirs = new Set([...gone.keys()].map((key) => renamedKey(pairs, key)));
      const open = [...come.keys()].filter((key) => !heirs.has(key));
      const news = byMark(type, open, come, mark);
      for (const [text, [old, rival]] of byMark(type, left, gone, mark)) {
        const [heir, other] = news.get(text) ?? [];
        if (text && old && heir && !rival && !other) pairs[old] = heir;
      }
    }
  }
  return pairs;
}

export function describeLookAlikes(lookAlikes: Renames): Problem[] {
  return Object.entries(lookAlikes).map(([old, definition]) => {
    const [{ type, id }, now] = [parseKey(old), parseKey(definition).id];
    const was = type === "area" ? id : localName(definition, id);
    const message = `The ${type} "${now}" looks like a rename of "${id}", which is gone. If it is, give it \`was: ${was}\`, and all that was stored or built under the old key will follow.`;
    return { definition, path: [], atKey: true, isWarning: true, message };
  });
}

function byMark(
  type: string,
  keys: readonly string[],
  all: Definitions,
  mark: Mark,
): Map<string | undefined, string[]> {
  const ofType = keys.filter((key) => key.startsWith(`${type}:`));
  return groupBy(ofType, (key) => sortedJson(mark(key, all.get(key) ?? {}, all)));
}

function roomNamesIn(area: string, all: Definitions): string[] | undefined {
  const rooms = [...all.keys()].filter((key) => key.startsWith(`room:${parseKey(area).id}/`));
  return rooms.length > 0 ? rooms.map((key) => parseKey(key).name).sort() : undefined;
}
