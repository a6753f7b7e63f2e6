import { closeBrackets, closeBracketsKeymap, ifNotIn } from "@codemirror/autocomplete";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import { type EditorView, hoverTooltip, keymap, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../../shared/editor/values.ts";
import type { Mark } from "../yaml/marks.ts";
import { spliceOf } from "../yaml/splices.ts";
import { MarkList } from "./mark-list.tsx";
import { changeFromOutside, openMirror, tipAt } from "./mirror.ts";
import { completeScript, describeName } from "./script-help.ts";

export interface ScriptProps {
  readonly label: string;
  readonly value: string;
  /** Those at the field. The path of a mistake in the code ends with its line. */
  readonly problems: readonly Problem[];
  onChange(code: string): void;
}

const NO_CODE = [
  "String",
  "TemplateString",
  "RegExp",
  "LineComment",
  "BlockComment",
  "VariableDefinition",
];

const describeOnHover = hoverTooltip(({ state }, offset) => {
  const word = state.wordAt(offset);
  if (!word) return null;
  const before = state.sliceDoc(state.doc.lineAt(offset).from, word.from);
  return tipAt(word.from, word.to, describeName(before, state.sliceDoc(word.from, word.to)));
});

export function ScriptEditor(props: ScriptProps & { readonly takesFocus?: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState<EditorView>();
  const id = useId();

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const opened = openMirror({
      parent: host.current,
      text: props.value,
      attributes: () => ({
        "aria-label": latest.current.label,
        "aria-describedby": id,
        "aria-invalid": String(latest.current.problems.some(({ isWarning }) => !isWarning)),
      }),
      completions: [ifNotIn(NO_CODE, completeScript), localCompletionSource],
      extensions: [
        [javascriptLanguage, closeBrackets(), keymap.of(closeBracketsKeymap), describeOnHover],
        placeholder('actor.tell("Hello.");'),
      ],
      onType: (code) => latest.current.onChange(code),
    });
    setView(opened);
    // A dialog around it opens only after this.
    if (props.takesFocus) queueMicrotask(() => opened.focus());
    return () => opened.destroy();
  }, []);

  const code = props.value.replace(/\r\n?/g, "\n");
  useLayoutEffect(() => {
    const text = view?.state.doc.toString() ?? code;
    if (view && text !== code) changeFromOutside(view, spliceOf(text, code));
  }, [view, code]);

  return (
    <>
      <div ref={host} class="code-frame" />
      <MarkList
        id={id}
        view={view}
        marks={props.problems.map((problem) => markOn(code, problem))}
      />
    </>
  );
}

function markOn(code: string, { path, message, isWarning }: Problem): Mark {
  const number = path.at(-1);
  const lines = code.trimEnd().split("\n", typeof number === "number" ? Math.max(1, number) : 1);
  const to = lines.join("\n").length;
  const from = to - (lines.at(-1)?.trimStart().length ?? 0);
  return { from, to, message, severity: isWarning ? "warning" : "error" };
}
