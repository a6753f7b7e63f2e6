import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import type { PagePiece, PageText } from "hearthwild/protocol";
import { parsed } from "../../engine/words/pattern.ts";

/** Parses a text for the page, which has no parser. The page shows plain words, so styles are dropped. */
export function pageText(text: string): PageText {
  return piecesOf(parsed(text), "#");
}

/** `count` is what `#` stands for. */
function piecesOf(elements: readonly MessageFormatElement[], count: PagePiece): PagePiece[] {
  return elements.flatMap((element): PagePiece | PagePiece[] => {
    if (element.type === TYPE.pound) return count;
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.tag) return piecesOf(element.children, count);
    const name = element.value;
    if (element.type === TYPE.number) return { name, isNumber: true };
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return { name };
    const counted = element.type === TYPE.plural && {
      offset: element.offset,
      plural: element.pluralType,
    };
    const inner = counted ? { name, offset: counted.offset } : count;
    const branches = Object.entries(element.options).map(([key, { value }]) => [
      key,
      piecesOf(value, inner),
    ]);
    return { name, ...counted, branches: Object.fromEntries(branches) };
  });
}
