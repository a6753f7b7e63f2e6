import type { Editor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";

/** What a writer knows a definition by. */
export function titleOf(editor: Editor, key: string): string {
  const { name, title } = editor.shown(key) ?? {};
  const written = name ?? title;
  return typeof written === "string" && written.trim() !== "" ? written : parseKey(key).name;
}
