import { refuse } from "../../../engine/core/refusal.ts";
import { readText } from "./typed-values.ts";

export interface TypedDoor {
  readonly name: string;
  readonly state?: string;
  readonly key?: string;
}

const QUOTED_NAME = /^"(?:[^"\\]|\\.)*"/;
const LAST_OPTION = /(?:^|[\s,]+)(?:(open|closed|unlocked|locked)|(?:with\s+)?key[\s:=]+(\S+))$/i;
/** A name cannot end in one of these, so what follows is part of it. */
const UNFINISHED =
  /(?:^|\s)(?:an?|the|no|its|is|not|never|always|marked|stands|stays|left|kept|wedged|propped|half|wide)$/i;
const WITH_ARTICLE = /\s+with\s+(?:an?|the)$/i;

/** Reads "an oak door locked key brass-key". In "a door with a key hole", all is the name. */
export function readDoor(typed: string, isKind: (word: string) => boolean): TypedDoor {
  const line = typed.replace(/^=\s*/, "");
  const [quoted] = QUOTED_NAME.exec(line) ?? [];
  const door = readOptions(line.slice(quoted?.length ?? 0), isKind);
  if (quoted === undefined) {
    if (/(^|,|\b(with|closed|locked))\s*key\b/i.test(door.name))
      refuse("After key comes a kind, in one word, such as brass-key. @kind lists the kinds.");
    return { ...door, name: readText(door.name) };
  }
  return door.name.trim() === ""
    ? { ...door, name: readText(quoted) }
    : { ...door, name: readText(quoted + door.name) };
}

function readOptions(typed: string, isKind: (word: string) => boolean): TypedDoor {
  const option = LAST_OPTION.exec(typed);
  if (!option) return { name: typed };
  const [written, state, key = ""] = option;
  const before = typed.slice(0, option.index);
  if (state)
    return UNFINISHED.test(before)
      ? { name: typed }
      : { ...readOptions(before, isKind), state: state.toLowerCase() };
  // "A silver key door" names the built-in kind, which opens nothing.
  if (/^door$/i.test(key)) return { name: typed };
  // A word that is no kind is a slip, unless it reads on from "with a" or "with a brass".
  const readsOn = UNFINISHED.test(before) || /\swith\s+\S+\s+\S+$/i.test(before);
  const looksLikeKey = isKind(key) || /[-/:=]/.test(written);
  if (readsOn && !looksLikeKey) return { name: typed };
  return { ...readOptions(before.replace(WITH_ARTICLE, ""), isKind), key };
}
