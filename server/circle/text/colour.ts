import type { Message } from "hearthwild";

const CODE = String.raw`(?:\[[fFbB][0-5]{3}\]|[ndDaArRgGyYbBmMcCwWoOpPkKul0-3_+=()-])`;
/** A doubled at-sign, the at-sign of an e-mail address, or a code. */
const MARK = new RegExp(String.raw`@[@*]|(?<=\w)@(?=[\w-]{2,}\.[a-z]{2})|([@\t]${CODE})`, "g");

/** Circle's text, with its colour codes, as a message. */
export function coloured(written: string): Message {
  return uncoloured(written);
}

/** Circle's text without its colour codes. */
export function uncoloured(written: string): string {
  return written.replace(MARK, (_mark, code: string | undefined) => (code ? "" : "@"));
}
