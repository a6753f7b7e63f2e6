import type { Edit } from "../../../shared/editor/saving.ts";
import { parseKey } from "../values/keys.ts";
import { failureOf } from "./api.ts";
import type { Editor } from "./editor.ts";

/** A definition to be made, whose key is to come from its name. */
export interface Wish {
  readonly type: string;
  readonly area?: string;
  readonly name: string;
  /** What else tells it from another wish of that name. */
  readonly how?: unknown;
}

/** By wish, a save that had no answer. Sending the very same again makes no second one. */
const unanswered = new WeakMap<Editor, Map<string, readonly Edit[]>>();

/** @returns the key of the first edit. @throws CallError */
export async function storeNew(
  editor: Editor,
  wish: Wish,
  editsFor: (key: string) => Edit[],
): Promise<string> {
  const id = JSON.stringify(wish);
  const tries = unanswered.get(editor) ?? new Map<string, readonly Edit[]>();
  unanswered.set(editor, tries);
  const edits = tries.get(id) ?? editsFor(await unusedKey(editor, wish));
  tries.set(id, edits);
  const failure = await failureOf(editor.saver.apply(edits));
  if (failure?.code !== "offline") tries.delete(id);
  if (failure) throw failure;
  return edits[0]?.key ?? "";
}

/** The server does not know the keys of unsaved work. @throws CallError */
export async function unusedKey(
  { api, unsaved }: Pick<Editor, "api" | "unsaved">,
  { type, area, name }: Wish,
): Promise<string> {
  let { key } = await api.call("freeKey", { type, area, name });
  const stem = parseKey(key).name.slice(0, 24).replaceAll("-", " ");
  for (let number = 2; unsaved.of(key); number += 1)
    ({ key } = await api.call("freeKey", { type, area, name: `${stem} ${number}` }));
  return key;
}
