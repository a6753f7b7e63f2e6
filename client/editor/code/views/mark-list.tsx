import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Mark } from "../yaml/marks.ts";
import { putCaret } from "./mirror.ts";

const MOST_LISTED = 20;

interface Props {
  readonly id: string;
  readonly view: EditorView | undefined;
  readonly marks: readonly Mark[];
}

/** Underlines the marks, and lists those that matter for whoever has no pointer to hover with. */
export function MarkList({ id, view, marks }: Props): JSX.Element {
  const doc = view?.state.doc;
  const within = (offset: number): number => Math.min(offset, doc?.length ?? 0);
  useEffect(() => {
    const clamp = (offset: number): number => Math.min(offset, view?.state.doc.length ?? 0);
    const shown = marks.map((mark) => ({ ...mark, from: clamp(mark.from), to: clamp(mark.to) }));
    view?.dispatch(setDiagnostics(view.state, shown));
  }, [view, doc, JSON.stringify(marks)]);

  const listed = marks
    .filter(({ severity }) => severity !== "info")
    .sort((a, b) => a.from - b.from)
    .slice(0, MOST_LISTED);
  return (
    <div id={id} class="code-marks" aria-live="polite">
      {view &&
        listed.map(({ from, severity, message }, index) => (
          <p key={index} class="fault" data-warning={severity === "warning" ? "" : undefined}>
            <button type="button" class="quiet" onClick={() => putCaret(view, from)}>
              Line {doc?.lineAt(within(from)).number}
            </button>
            <span>
              {severity === "warning" && <span class="unseen">Warning: </span>}
              {message}
            </span>
          </p>
        ))}
    </div>
  );
}
