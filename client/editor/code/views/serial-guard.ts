import { EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Document } from "yaml";
import { newSerial } from "../../values/placements.ts";
import { serialsIn } from "../yaml/places.ts";
import { parse } from "../yaml/read-yaml.ts";

/** The syntax tree of the text, slips and all. */
export const Parsed = StateField.define<Document.Parsed>({
  create: ({ doc }) => parse(doc.toString()),
  update: (parsed, { docChanged, newDoc }) => (docChanged ? parse(newDoc.toString()) : parsed),
});

const DIMMED = Decoration.mark({ class: "code-serial" });

const dimmed = EditorView.decorations.compute([Parsed], (state) =>
  Decoration.set(
    serialsIn(state.field(Parsed)).map(({ from, to }) => DIMMED.range(from, to)),
    true,
  ),
);

/** A stray key in a serial would end one Thing and make another. It may be removed whole. */
const whole = EditorState.changeFilter.of(({ startState, changes }) => {
  let isSpoilt = false;
  const serials = serialsIn(startState.field(Parsed));
  changes.iterChanges((from, to, _from, _to, inserted) => {
    const [first, last] = [inserted.sliceString(0, 1), inserted.sliceString(inserted.length - 1)];
    isSpoilt ||= serials.some(({ start, to: end }) => {
      if (from <= start && to >= end) return false;
      return (
        (from < end && to > start) ||
        (from === end && /[^\s,}]/.test(first)) ||
        (to === start && /\S/.test(last))
      );
    });
  });
  return !isSpoilt;
});

/** Wherever a copy is pasted, even above its original, it is the copy that is the new Thing. */
const freshInCopies = EditorView.clipboardInputFilter.of((pasted, state) => {
  const { from, to } = state.selection.main;
  const staying = serialsIn(state.field(Parsed)).filter(
    (each) => each.to <= from || each.start >= to,
  );
  const taken = new Set(staying.map((each) => state.sliceDoc(each.start, each.to)));
  return pasted.replace(/(?<=\bserial: +)[^\s,}]+/g, (serial) =>
    taken.has(serial) ? newSerial() : serial,
  );
});

export const serialGuard: Extension = [dimmed, whole, freshInCopies];
