import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SetAsideList } from "./set-aside-list.tsx";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** The builder's typed commands and saves, in one list. */
export function HistoryDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { feed, unsaved } = useEditor();
  const { undo, redo } = feed.me.value ?? {};
  const { answer, failure } = useCall("history", {}, { renewOn: [undo?.id, redo?.id] });
  const steps = answer?.steps;
  return (
    <Dialog title="History" class="together-history" onClose={onClose}>
      <p class="hint">
        {failure ??
          (steps?.length === 0
            ? "You have built nothing yet."
            : "What you have built, here and by commands. Ctrl+Z takes back the latest.")}
      </p>
      {steps && steps.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ol tabIndex={0} aria-label="Steps">
          {steps.map(({ id, line, ageMs, isUndone }) => (
            <li key={id} data-undone={isUndone || undefined} aria-current={id === undo?.id}>
              <span data-typed={line.startsWith("@") || undefined}>{line}</span>
              <span class="hint">{isUndone ? "undone" : ago(ageMs)}</span>
            </li>
          ))}
        </ol>
      )}
      {Object.keys(unsaved.setAside.value).map((key) => (
        <SetAsideList key={key} definition={key} isNamed onDone={onClose} />
      ))}
    </Dialog>
  );
}

function ago(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? [];
  if (!unit || !size) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(ms / size), unit);
}
