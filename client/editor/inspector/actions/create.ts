import type { Edit } from "../../../../shared/editor/saving.ts";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { Editor } from "../../state/editor.ts";
import { parseKey } from "../../values/keys.ts";
import { isMap } from "../../values/paths.ts";
import { withSerials } from "../../values/placements.ts";

/** These are sound with only a name. Any other type has to be filled in before it can be stored. */
export const STORED_AT_ONCE = ["room", "kind"];

/** A draft with one room, as `@area new` makes it. */
export async function createArea(editor: Editor, name: string): Promise<void> {
  const entrance = (key: string): string => `room:${parseKey(key).area}/entrance`;
  const made = await storeNew(editor, { type: "area", name }, (key) => [
    { key, after: { name, draft: true } },
    { key: entrance(key), after: { name: "Entrance" } },
  ]);
  editor.select(entrance(made));
  editor.notices.confirm(`${name} is yours. It is a draft until you open it to players.`);
}

interface Wanted {
  readonly type: string;
  readonly area?: string;
  readonly name: string;
}

/** Makes a definition under a key that comes from its name, and selects it. */
export async function createDefinition(
  editor: Editor,
  wanted: Wanted,
  after: Value,
): Promise<void> {
  // By their serials, the server knows the things of a room that is sent again.
  const stored = wanted.type === "room" ? withSerials(after) : after;
  if (STORED_AT_ONCE.includes(wanted.type))
    return editor.select(await storeNew(editor, wanted, (key) => [{ key, after: stored }]));
  const key = await unusedKey(editor, wanted);
  editor.unsaved.set(key, { after });
  editor.select(key);
}

/** By what was wanted, a save that had no answer. Sending the very same again makes no second one. */
const unanswered = new WeakMap<Editor, Map<string, readonly Edit[]>>();

/** @returns the key of the first edit. */
async function storeNew(
  editor: Editor,
  wanted: Wanted,
  editsFor: (key: string) => Edit[],
): Promise<string> {
  const [wish, tries] = [
    JSON.stringify(wanted),
    unanswered.get(editor) ?? new Map<string, readonly Edit[]>(),
  ];
  const edits = tries.get(wish) ?? editsFor(await unusedKey(editor, wanted));
  unanswered.set(editor, tries.set(wish, edits));
  try {
    await editor.saver.apply(edits);
    tries.delete(wish);
  } catch (error) {
    if ((error as Error & { code?: string }).code !== "offline") tries.delete(wish);
    throw error;
  }
  return edits[0]?.key ?? "";
}

/** Without what only the original can have: its former keys, its place on the map, and its Things. */
export function copyOf({ was: _, id: _id, at: _at, exits: _exits, ...rest }: Value): Value {
  return withoutSerials(rest);
}

function withoutSerials({ serial: _, ...holder }: Value): Value {
  if (!Array.isArray(holder.contents)) return holder;
  const contents = holder.contents.map((each: Json) => (isMap(each) ? withoutSerials(each) : each));
  return { ...holder, contents };
}

/** The server does not know the keys of unsaved work. */
async function unusedKey({ api, unsaved }: Editor, wanted: Wanted): Promise<string> {
  let { key } = await api.call("freeKey", wanted);
  const stem = parseKey(key).name.slice(0, 24).replaceAll("-", " ");
  for (let number = 2; unsaved.of(key); number += 1)
    ({ key } = await api.call("freeKey", { ...wanted, name: `${stem} ${number}` }));
  return key;
}
