import { batch } from "@preact/signals";
import type { Editor } from "../../state/editor.ts";
import { idFrom, parseKey } from "../../values/keys.ts";

/** @throws if the key cannot be had. */
export async function changeKey(editor: Editor, from: string, typed: string): Promise<void> {
  const { type, area } = parseKey(from);
  const wanted = `${type}:${type === "area" ? typed : idFrom(area, typed)}`;
  if (wanted === from) return;
  // Something new that is just being stored would else be there under both keys.
  if (!(await editor.saver.makeSure(from))) throw new Error("The server did not answer.");
  if (editor.unsaved.of(wanted)) throw new Error("You have work under that key. Choose another.");
  if (editor.saved(from)) {
    const { key } = await editor.saver.inTurn(() =>
      editor.api.call("rekey", { key: from, to: typed }),
    );
    follow(editor, from, key);
  } else if (!/^[^\s/:]+$/.test(typed)) throw new Error("A key has no spaces, slashes or colons.");
  // Work on what someone else has rekeyed may be sent after it.
  else if (editor.saved(wanted) && !editor.unsaved.of(from)?.before)
    throw new Error("That key is in use. Choose another.");
  else follow(editor, from, wanted);
  editor.notices.confirm(`Its key is now ${typed}.`);
}

/** Takes all work in an area to the key that someone else has given it. @throws if the work is not of that area. */
export async function followArea(editor: Editor, key: string, typed: string): Promise<void> {
  const [from, to] = [`area:${parseKey(key).area}`, `area:${typed}`];
  const moved = keyAfter(key, from, to);
  const { value } = await editor.api.call("read", {
    key: editor.unsaved.of(key)?.before ? moved : to,
  });
  if (!value) throw new Error(`There is no “${parseKey(moved).id}”.`);
  follow(editor, from, to);
  editor.select(moved);
}

/** Takes unsaved work and the selection to a new key. Work that is there already is not overwritten. */
export function follow(editor: Editor, from: string, to: string): void {
  batch(() => {
    for (const [key, work] of Object.entries(editor.unsaved.all.peek())) {
      const moved = keyAfter(key, from, to);
      if (editor.unsaved.of(moved)) continue;
      editor.unsaved.set(moved, work);
      editor.unsaved.set(key, undefined);
    }
    for (const [key, versions] of Object.entries(editor.unsaved.setAside.peek())) {
      const moved = keyAfter(key, from, to);
      editor.unsaved.putAside(key, []);
      editor.unsaved.putAside(moved, [
        ...(editor.unsaved.setAside.peek()[moved] ?? []),
        ...versions,
      ]);
    }
    editor.select(to);
  });
}

/** An area's key is part of the key of all that it has. */
export function keyAfter(key: string, from: string, to: string): string {
  if (key === from) return to;
  const { type, area, name } = parseKey(key);
  return from === `area:${area}` ? `${type}:${parseKey(to).area}/${name}` : key;
}
