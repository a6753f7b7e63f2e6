import { type Document, isCollection, isMap, isNode, isSeq, visit } from "yaml";
import { columnOf } from "./lines.ts";

/** How a file is written, for new text to follow. The names are those of the `yaml` package's options. */
export interface Habits {
  readonly indent: number;
  readonly indentSeq: boolean;
  readonly flowCollectionPadding: boolean;
}

/** Each habit is that of the first place that shows it. */
export function habitsOf(text: string, documents: readonly Document[]): Habits {
  let indent: number | undefined;
  let indentSeq: boolean | undefined;
  let padding: boolean | undefined;
  for (const document of documents)
    visit(document, {
      Pair(_place, { key, value }) {
        if (!isNode(key) || !isCollection(value) || value.flow) return;
        const step = columnOf(text, value.range?.[0] ?? 0) - columnOf(text, key.range?.[0] ?? 0);
        if (isSeq(value)) indentSeq ??= step > 0;
        if (isMap(value) && step > 0) indent ??= step;
      },
      Map(_place, { flow, items, range }) {
        if (flow && items.length > 0 && range) padding ??= /\s/.test(text.charAt(range[0] + 1));
      },
    });
  return {
    indent: indent ?? 2,
    indentSeq: indentSeq ?? true,
    flowCollectionPadding: padding ?? true,
  };
}
