import type { Problem } from "../../../shared/editor/values.ts";
import type { Editor } from "../state/editor.ts";

export interface SaveStatus {
  readonly tone?: "good" | "warning" | "bad";
  readonly words: string;
  /** Those that stand in the way of a save. */
  readonly faults?: readonly Problem[];
}

/** How the work on a definition stands, the most pressing thing first. */
export function saveStatusOf(editor: Editor, key: string): SaveStatus {
  const [work, isStored] = [editor.unsaved.of(key), editor.saved(key) !== undefined];
  if (!work)
    return isStored ? { tone: "good", words: "All stored" } : { words: "Nothing to store" };
  const faults = editor.problemsOf(key).filter(({ isWarning }) => !isWarning);
  const bad = (words: string): SaveStatus => ({ tone: "bad", words });
  if (editor.saver.isBusy.value) return { tone: "warning", words: "Storing…" };
  if (!editor.api.isOnline.value) return bad("Offline, and kept in this browser");
  if (editor.feed.refusal.value) return bad("Kept in this browser only");
  if (work.before && !isStored)
    return bad(
      `${editor.feed.area.value?.successorOf(key) ? "Moved" : "Removed"}, but your work is kept`,
    );
  if (editor.saver.verdicts.value[key]?.conflicts.length)
    return bad("Someone else changed this too");
  if (work.yaml !== undefined) return bad("The YAML cannot be read");
  if (faults.length > 0) return { ...bad("Not stored yet:"), faults };
  return { tone: "warning", words: isStored ? "Not stored yet" : "New, and not stored yet" };
}
