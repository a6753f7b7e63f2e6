import type { Editor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";

/** Makes a plain item. @returns how its area names it. If there is none, the builder has been told why. */
export async function makeKind(
  { api, saver, notices }: Editor,
  area: string,
  name: string,
): Promise<string | undefined> {
  const free = await api
    .call("freeKey", { type: "kind", area, name })
    .catch((error: Error) => notices.fail(error.message));
  if (
    !free ||
    !(await saver.tryOrTell(() => saver.apply([{ key: free.key, after: { is: "item", name } }])))
  )
    return undefined;
  notices.confirm(`Made the kind “${name}”.`);
  return parseKey(free.key).name;
}
