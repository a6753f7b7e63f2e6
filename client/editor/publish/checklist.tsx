import type { ComponentChildren, JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import { Glyph, type GlyphName } from "../ui/glyph.tsx";
import { countOf, toneOf } from "./problem-groups.ts";
import type { Findings } from "./use-findings.ts";

const MOST_NAMED = 4;

interface Props {
  readonly findings: Findings;
  onShowProblems(): void;
  onLeave(): void;
}

/** What a builder should know before players come. None of it keeps them from opening the area. */
export function Checklist({ findings, onShowProblems, onLeave }: Props): JSX.Element {
  const editor = useEditor();
  const { review, failure, problems, total, unsaved } = findings;
  const visit = (key: string): void => {
    onLeave();
    editor.select(key);
  };
  return (
    <ul class="publish-checks">
      {review ? (
        <Check tone={toneOf(problems)}>
          {countOf(total, "problem")}.{" "}
          {total > 0 && (
            <button type="button" class="ui-link" onClick={onShowProblems}>
              Show the list
            </button>
          )}
        </Check>
      ) : (
        <Check tone="unknown">{failure ?? "Checking the area…"}</Check>
      )}
      {review?.hasWayIn && <Check tone="good">There is a way in.</Check>}
      {review?.hasWayIn === false && (
        <Check tone="warning">
          There is no way in yet.{" "}
          {editor.feed.me.value?.isAdmin
            ? "Link one of its rooms to a room of an open area."
            : "An admin can link one from an open area, and so can anyone who may build on both sides."}
        </Check>
      )}
      {unsaved.length === 0 ? (
        <Check tone="good">All your work is saved.</Check>
      ) : (
        <Check tone="warning">
          Players and downloads will not have your unsaved work on:{" "}
          {unsaved.slice(0, MOST_NAMED).map((key) => (
            <button key={key} type="button" class="ui-link" onClick={() => visit(key)}>
              {editor.titleOf(key)}
            </button>
          ))}
          {unsaved.length > MOST_NAMED && `and ${unsaved.length - MOST_NAMED} more`}
        </Check>
      )}
    </ul>
  );
}

function Check(props: { tone: GlyphName; children: ComponentChildren }): JSX.Element {
  return (
    <li data-tone={props.tone}>
      <Glyph name={props.tone} />
      <p>{props.children}</p>
    </li>
  );
}
