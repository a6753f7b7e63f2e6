import type { Step, TakeBack, TakenBack, WayBack } from "../../../shared/editor/together.ts";
import { CallError } from "../state/api.ts";
import type { Editor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";

export const WORDS = {
  undo: { label: "Undo", past: "Undone" },
  redo: { label: "Redo", past: "Redone" },
} as const;

/** Takes back the step that is next once all earlier presses and saves are over. So two presses take back two. */
export function takeNextBack(editor: Editor, way: WayBack): Promise<void> {
  return editor.saver.inTurn(async () => {
    const step = editor.feed.me.peek()?.[way];
    if (step) await send(editor, way, step);
    else editor.notices.confirm(`There is nothing to ${way}.`);
  });
}

/** Takes back one step that the builder has been shown, however often it is asked for. */
export function takeBack(
  editor: Editor,
  way: WayBack,
  step: Step,
  option?: TakeBack["option"],
): Promise<void> {
  return editor.saver.inTurn(async () => {
    if (editor.feed.me.peek()?.[way]?.id === step.id) await send(editor, way, step, option);
  });
}

async function send(
  editor: Editor,
  way: WayBack,
  step: Step,
  option?: TakeBack["option"],
): Promise<void> {
  const { api, feed, notices } = editor;
  try {
    const outcome = await api.call("takeBack", { way, step: step.id, option });
    if (outcome.isDone) showChange(editor, outcome);
    await feed.refresh();
    if (!outcome.isDone) return notices.confirm(`That was no longer the next step: ${step.line}`);
    const field = outcome.changed.find(({ path }) => path.length > 0);
    notices.confirm(
      `${option === "skip" ? "Skipped" : WORDS[way].past}: ${step.line}`,
      field && [{ label: "Show", run: () => editor.select(field.key, field.path) }],
    );
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const offer = (label: string, how: TakeBack["option"]) => ({
      label,
      run: () => void takeBack(editor, way, step, how),
    });
    const skip = offer("Skip this step", "skip");
    const cures: Record<string, (typeof skip)[]> = {
      offline: [offer("Try again", option)],
      irreversible: [skip],
      obstructed: [offer(`${WORDS[way].label} anyway`, "anyway"), skip],
    };
    notices.fail(
      error.message.replace(`"${step.line}" cannot`, "The next step cannot"),
      cures[error.code],
    );
  }
}

/** It leaves the focus alone, since in a text field the next Ctrl+Z would be that field's own. */
function showChange(editor: Editor, { changed, removed }: TakenBack): void {
  const open = editor.selection.peek()?.key ?? "";
  if (changed.some(({ key }) => key === open)) return;
  const shown = changed.find(({ path }) => path.length === 0) ?? changed[0];
  const area = `area:${parseKey(open).area}`;
  if (shown) editor.select(shown.key);
  else if (removed.includes(area)) editor.selection.value = undefined;
  else if (removed.includes(open) && !editor.unsaved.of(open)) editor.select(area);
}
