import type { Json } from "../../../engine/core/json.ts";
import { cleaned } from "../../../engine/schema/clean.ts";
import type { Path } from "../../../engine/schema/conform.ts";

/** The marks by which YAML takes something out of a text with no word of complaint. */
export type Cut = "comment" | "anchor" | "tag" | "comma";

/** What was typed for a value that was read as something else. Only a schema can tell which was meant. */
export type Spelling = {
  readonly path: Path;
  /** How a number, a boolean or a null was written. */
  readonly text?: string;
  /** `whole` is the text with what YAML may have cut from it. `next` is the word after a comma. */
  readonly cut?: { readonly by: Cut; readonly whole: string; readonly next?: string };
};

/** Stands in a syntax tree for such a value, so that aliases and merge keys carry both readings along. */
export class Spelled {
  readonly value: unknown;
  readonly spelling: Omit<Spelling, "path">;

  constructor(value: unknown, spelling: Omit<Spelling, "path">) {
    this.value = value;
    this.spelling = spelling;
  }
}

const MAY_NEED_CLEANING = /[^\n -~]/;

/** A value as it was read, and its spellings. */
export type Read = {
  readonly value: Json;
  readonly spellings: readonly Spelling[];
};

/**
 * A parser's value as JSON text, with no control characters. Its spellings are added to `spellings`.
 * `spend` is told the size of each piece, and may throw.
 */
export function toJsonText(
  parsed: unknown,
  spellings: Spelling[],
  spend: (size: number) => void = () => {},
): string {
  const open: { readonly holder: unknown; readonly step: string | number }[] = [];
  return JSON.stringify(parsed, function (this: unknown, key: string, each: unknown) {
    while (open.length > 0 && open.at(-1)?.holder !== this) open.pop();
    const step = Array.isArray(this) ? Number(key) : key;
    const value = each instanceof Spelled ? each.value : each;
    if (each instanceof Spelled) {
      const path = [...open.map((outer) => outer.step), step].slice(1);
      spend(path.length + (each.spelling.cut?.whole.length ?? 0));
      spellings.push({ path, ...each.spelling });
    } else if (typeof value === "object") open.push({ holder: value, step });
    const isText = typeof value === "string";
    spend(isText ? value.length + 1 : 1);
    return isText && !MAY_NEED_CLEANING.test(value) ? value : cleaned(value);
  });
}
