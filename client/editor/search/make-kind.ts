import type { Editor } from "../state/editor.ts";
import { storeNew } from "../state/new-definitions.ts";
import { parseKey } from "../values/keys.ts";

/** Makes a plain item. @returns how its area names it. If there is none, the builder has been told why. */
export async function makeKind(
  editor: Editor,
  area: string,
  name: string,
): Promise<string | undefined> {
  let made: string | undefined;
  await editor.saver.tryOrTell(async () => {
    const after = { is: "item", name };
    made = await storeNew(editor, { type: "kind", area, name }, (key) => [{ key, after }]);
    editor.notices.confirm(`Made the kind “${name}”.`);
  });
  return made && parseKey(made).name;
}
