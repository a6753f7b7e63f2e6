import { canSee, nameFor, plainWords, type Thing } from "hearthwild";
import { pronounOf } from "../../facts/pronouns.ts";
import type { Run } from "../core/run.ts";
import { charactersIn, isUid, named, objectsIn, thingWithId } from "../core/targets.ts";
import { markSays } from "./sentences.ts";

const MEANINGS = {
  "~": markSays.name,
  "|": markSays.owner,
  "^": markSays.their,
  "&": markSays.they,
  "*": markSays.them,
  "`": markSays.object,
};

type Mark = keyof typeof MEANINGS;

/** A colour code, a character that a backslash shields, or a mark with its name. */
const PIECE = /\\?(@.)|\\(.?)|([~|^&*`])(\}\d+|[\p{L}\p{N}-]+)/gu;

/** Puts `~name` and the like as one reader has them. A mark that names nothing in the room is left as it is. */
export function withMarksRead(run: Run, written: string, reader: Thing): string {
  const read = (all: string, code?: string, shielded?: string, mark?: Mark, name = ""): string => {
    if (!mark) return code ?? shielded ?? "";
    const near = (mark === "`" ? objectsIn : charactersIn)(reader.parent ?? reader);
    const thing = isUid(name) ? thingWithId(run, name) : named(name, near);
    if (!thing && mark !== "~" && !isUid(name)) return all;
    const isSeen = thing !== undefined && canSee(reader, thing);
    const who = thing === reader ? "you" : isSeen ? pronounOf(thing) : "unseen";
    const words = MEANINGS[mark]({ who, name: isSeen ? nameFor(reader, thing) : "" });
    return plainWords(reader, words).replaceAll("@", "@@");
  };
  return written.replace(PIECE, read);
}
