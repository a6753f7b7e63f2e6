import { plainText, type Style } from "hearthwild/protocol";
import { coloured, uncoloured } from "../../circle/text/colour.ts";

/** A text without its codes, and with spaces for its tabs. */
export function withoutColour(written: string): string {
  return uncoloured(spaced(written)).replace(/(?<![^\v\n])([^\v\n]*)\v/g, toTabStop);
}

/**
 * A text with colour tags in place of its codes. `shape` is given the plain words, and may change
 * their spacing and their case, since each letter keeps the colour of its place among the letters.
 */
export function withColourTags(written: string, shape: (plain: string) => string): string {
  const shaped = shape(withoutColour(written));
  const spans = coloured(spaced(written));
  if (spans.every((span) => typeof span === "string")) return shaped;
  const styles = spans.flatMap((span) =>
    Array.from(plainText([span]).replace(/\s/g, ""), () =>
      typeof span === "string" ? undefined : span.style,
    ),
  );
  let [tagged, place] = ["", 0];
  let open: Style | undefined;
  for (const [, gap = "", letter] of shaped.matchAll(/(\s*)(\S|$)/gu)) {
    const style = letter ? styles[place++] : undefined;
    const isNew = style !== open || gap.includes("\n");
    tagged += isNew ? `${open ? `</${open}>` : ""}${gap}${style ? `<${style}>` : ""}` : gap;
    tagged += letter;
    open = style;
  }
  return tagged;
}

/** By now a tab is no code, so it must not be read as one. */
function spaced(written: string): string {
  return written.replaceAll("\t", "\v");
}

function toTabStop(_match: string, before: string): string {
  return before + " ".repeat(8 - (before.length % 8));
}
