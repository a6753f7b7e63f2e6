import type { Value } from "../../../../shared/editor/values.ts";
import type { Editor } from "../../state/editor.ts";
import { storeNew, unusedKey, type Wish } from "../../state/new-definitions.ts";
import { parseKey } from "../../values/keys.ts";
import { anonymous, withSerials } from "../../values/placements.ts";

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

/** Makes a definition under a key that comes from its name, and selects it. */
export async function createDefinition(editor: Editor, wish: Wish, after: Value): Promise<void> {
  // By their serials, the server knows the things of a room that is sent again.
  const stored = wish.type === "room" ? withSerials(after) : after;
  if (STORED_AT_ONCE.includes(wish.type))
    return editor.select(
      await storeNew(editor, { ...wish, how: after }, (key) => [{ key, after: stored }]),
    );
  const key = await unusedKey(editor, wish);
  editor.unsaved.set(key, { after });
  editor.select(key);
}

/** Without what only the original can have: its former keys and its id, and a room's place on the map and its Things. */
export function copyOf(type: string, { was: _was, id: _id, ...copy }: Value): Value {
  const { at: _at, exits: _exits, ...room } = copy;
  return type === "room" ? anonymous(room) : copy;
}
