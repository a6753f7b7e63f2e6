import type { Spelling } from "./spelling.ts";

export const ENDS_SENTENCE = /[.!?…。！？]["'”’)]?$/;

const COMMENT = /([ \t]*\r?\n)?([ \t]*)#(.*)/y;
/** The fields that hold sentences. In any other, a few words are a whole text. */
const PROSE = new Set(["description", "presence", "text"]);
const REMINDER = /^#* ?(?:todo|fixme|xxx|note|nb)\b/i;
/** No sentence goes on like this after a #, but many a remark starts so. */
const REMARK =
  /^#* (?:\p{Lu}\p{Ll}+ |(?:an?|the|this|our|my|see|was|said|shown|used|comment|reword|rewrite|placeholder)\b)/u;
const LACKS_ITS_NOUN =
  /(?:^| )(?:a|an|the|of|with|and|each|every|marked|number|serial|press|dial|reads|says)$/i;
/** The # stands for "number", or has a twin that closes it. */
const NUMBER_OR_FRAME = /^ (?:\p{Lu}{1,2}-?)?\d+(?:[.,]?$|\p{L}?(?: (?:is|and|of)\b|$))|#$/u;
const LACKS_ITS_SUBJECT = /^ (?:is|are|has|have|marks|means|stands)\b/;

/** The text with what follows its #, if that seems to be more of it. */
export function cutByComment(
  text: string,
  [start = 0, end = 0]: readonly number[],
  field: string | undefined,
  source: string,
): Spelling["cut"] {
  COMMENT.lastIndex = end;
  const [, lineEnd, space = "", found] = COMMENT.exec(source) ?? [];
  if (found === undefined) return undefined;
  const [comment, isProse] = [found.trimEnd(), PROSE.has(field ?? "")];
  const isText = lineEnd
    ? wrapsOn(text, space.length - indentAt(source, start), comment, isProse)
    : readsOn(text, space.length, comment, isProse);
  return isText ? { by: "comment", whole: `${text} #${comment}`.trim() } : undefined;
}

/** A true comment is set off by two spaces, or follows a text that is complete. */
function readsOn(text: string, spaces: number, comment: string, isProse: boolean): boolean {
  if (/^\d/.test(comment)) return true;
  if (REMINDER.test(comment)) return false;
  const closesSentence = ENDS_SENTENCE.test(comment);
  // Some people type two spaces after a full stop.
  if (spaces > 1) return ENDS_SENTENCE.test(text) && /^[^\s#]/.test(comment) && closesSentence;
  if (/^[^\s#]/.test(comment) || LACKS_ITS_NOUN.test(text)) return true;
  if (NUMBER_OR_FRAME.test(comment)) return true;
  if (text === "" || ENDS_SENTENCE.test(text))
    return isProse && closesSentence && LACKS_ITS_SUBJECT.test(comment);
  const isLabel = /^ \p{L}+$/u.test(comment) && /\p{L}{2}$/u.test(text);
  return isProse ? !isLabel && !REMARK.test(comment) : LACKS_ITS_SUBJECT.test(comment);
}

/** For a # that starts the next line, `deeper` columns further in than the text's own. */
function wrapsOn(text: string, deeper: number, comment: string, isProse: boolean): boolean {
  if (text === "" || deeper < 0) return false;
  if (/^\d/.test(comment)) return true;
  const isOpen = isProse && !ENDS_SENTENCE.test(text) && ENDS_SENTENCE.test(comment);
  return isOpen && deeper > 0 && readsOn(text, 1, comment, isProse);
}

function indentAt(source: string, offset: number): number {
  return source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset + 1).search(/\S/);
}
