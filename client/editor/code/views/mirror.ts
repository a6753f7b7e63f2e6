import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import {
  Annotation,
  type ChangeSpec,
  EditorState,
  type Extension,
  Transaction,
} from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type Tooltip,
} from "@codemirror/view";
import { hangingIndent } from "./hanging-indent.ts";
import { THEME } from "./theme.ts";

const FromOutside = Annotation.define<true>();

interface Options {
  readonly parent: HTMLElement;
  readonly text: string;
  /** Of the textbox. */
  readonly attributes: () => Record<string, string>;
  readonly completions: readonly CompletionSource[];
  readonly extensions: Extension;
  onType(text: string): void;
}

/** Tab takes a completion that is on show, and otherwise leaves. Ctrl+] and Ctrl+[ indent. */
export function openMirror({
  parent,
  text,
  attributes,
  completions,
  extensions,
  onType,
}: Options): EditorView {
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      extensions,
      [THEME, lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, hangingIndent],
      [history(), indentOnInput(), bracketMatching()],
      // The list turns pages and does not scroll, since the keyboard cannot enter it.
      autocompletion({ override: [...completions], icons: false, maxRenderedOptions: 8 }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        // Even with nothing left to undo, these must not reach the undo of saves.
        ...historyKeymap.map((binding) => ({
          ...binding,
          run: (each: EditorView) => binding.run?.(each) || true,
          stopPropagation: true,
        })),
        ...defaultKeymap.filter(({ key }) => key !== "Escape"),
      ]),
      // The browser disables only its own controls.
      EditorState.changeFilter.of(() => !parent.closest("fieldset:disabled")),
      EditorView.contentAttributes.of(() => ({ tabindex: "0", ...attributes() })),
      EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll("\ufeff", "")),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(FromOutside)))
          onType(state.doc.toString());
      }),
    ],
  });
}

/** Changes the text as nobody's typing: the caret keeps its place, and Ctrl+Z does not take it back. */
export function changeFromOutside(view: EditorView, changes: ChangeSpec): void {
  view.dispatch({
    changes,
    filter: false,
    annotations: [FromOutside.of(true), Transaction.addToHistory.of(false)],
  });
}

export function putCaret(view: EditorView, anchor: number): void {
  view.focus();
  view.dispatch({
    selection: { anchor: Math.min(anchor, view.state.doc.length) },
    scrollIntoView: true,
  });
}

export function tipAt(from: number, to: number, text: string | undefined): Tooltip | null {
  if (!text) return null;
  const dom = Object.assign(document.createElement("div"), {
    className: "code-tip",
    textContent: text,
  });
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}
