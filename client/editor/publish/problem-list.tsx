import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Worded } from "../ui/worded.tsx";
import { parseKey } from "../values/keys.ts";
import { grouped, type Listed } from "./problem-groups.ts";
import type { Findings } from "./use-findings.ts";

interface Props {
  readonly findings: Findings;
  onClose(): void;
}

/** It floats beside the inspector, and stays while the builder works through it. */
export function ProblemList({ findings, onClose }: Props): JSX.Element {
  const editor = useEditor();
  const { review, failure, problems } = findings;
  const panel = useRef<HTMLElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    panel.current?.focus();
    return panel.current ? keepClearOfInspector(panel.current) : undefined;
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    const rows = [...(panel.current?.querySelectorAll<HTMLElement>(".publish-problem") ?? [])];
    if (step) rows[rows.indexOf(event.target as HTMLElement) + step]?.focus();
    else onClose();
  };

  return (
    <section
      ref={panel}
      class="panel publish-problems"
      tabIndex={-1}
      data-keeps-focus=""
      aria-labelledby={id}
      onKeyDown={onKeyDown}
    >
      <div class="publish-problems-top">
        <h2 id={id} class="heading">
          Problems
        </h2>
        <IconButton icon="close" label="Close problems" onClick={onClose} />
      </div>
      <div class="publish-problems-body">
        {failure && <p class="fault">The area could not be checked. {failure}</p>}
        {problems.length === 0 && !failure && (
          <p class="hint">{review ? "Nothing is amiss in this area." : "Checking the area…"}</p>
        )}
        {grouped(problems).map(([key, own]) => (
          <div
            key={key}
            class="publish-group"
            data-selected={editor.selection.value?.key === key || undefined}
          >
            <h3>
              <span>{editor.titleOf(key)}</span> <span class="key">{parseKey(key).type}</span>
            </h3>
            <ul>
              {own.map((problem) => (
                <Row key={[problem.message, ...problem.path].join()} problem={problem} />
              ))}
            </ul>
          </div>
        ))}
        {review && review.unlisted > 0 && (
          <p class="hint">And {review.unlisted} more, which are listed as these are mended.</p>
        )}
      </div>
    </section>
  );
}

/** The builder can make the inspector wider. @returns what stops it. */
function keepClearOfInspector(panel: HTMLElement): () => void {
  const inspector = document.querySelector('[data-region="Inspector"]');
  const observer = new ResizeObserver(() =>
    panel.style.setProperty("--inspector", `${inspector?.clientWidth}px`),
  );
  if (inspector) observer.observe(inspector);
  return () => observer.disconnect();
}

function Row({ problem }: { problem: Listed }): JSX.Element {
  const editor = useEditor();
  const { key, path, message, isWarning, isUnsaved } = problem;
  const tone = isWarning ? "warning" : "bad";
  return (
    <li>
      <button
        type="button"
        class="publish-problem"
        data-tone={tone}
        onClick={() => editor.select(key, path)}
      >
        <Glyph name={tone} />
        <span>
          {!isWarning && <strong>Error: </strong>}
          <Worded text={message} />
          {isUnsaved && <span class="publish-tag">in your changes</span>}
        </span>
      </button>
    </li>
  );
}
