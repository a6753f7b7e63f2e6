import { type Message, type TextPiece, text } from "hearthwild";

/** Makes one paragraph of some lines. */
export function inLines(lines: readonly TextPiece[]): Message {
  return lines.flatMap((line, index) => (index === 0 ? text`${line}` : text`\n${line}`));
}
