import { folded } from "../../../shared/editor/matching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { OpenArea } from "../state/open-area.ts";
import { parseKey } from "../values/keys.ts";

/** The key of the area's one definition that has some text as its key or as its whole name. */
export function ownReference(
  area: OpenArea | undefined,
  type: string,
  text: string,
): string | undefined {
  if (!area || text === "") return undefined;
  const definitions = area.definitions.value;
  if (definitions.has(`${type}:${area.key}/${text}`)) return text;
  // One word in lower case may be the key of something built in, and so stays as it is.
  if (text === text.toLowerCase() && !text.includes(" ")) return undefined;
  const [only, another] = [...definitions].filter(
    ([key, value]) => key.startsWith(`${type}:`) && folded(titleOf("", value)) === folded(text),
  );
  return only && !another ? parseKey(only[0]).name : undefined;
}
