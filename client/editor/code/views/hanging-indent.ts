import { Decoration, EditorView } from "@codemirror/view";

/** Deeper than this, a narrow pane would have no room left for the text. */
const DEEPEST = 20;

/** A long line wraps under its own indentation, so that the structure stays in sight. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const ranges = lines.flatMap(({ from, text }) => {
    const depth = Math.min(DEEPEST, /^ *(- )?/.exec(text)?.[0].length ?? 0);
    const style = `padding-left: calc(${depth}ch + 0.25rem); text-indent: -${depth}ch`;
    return depth > 0 ? Decoration.line({ attributes: { style } }).range(from) : [];
  });
  return Decoration.set(ranges);
});
