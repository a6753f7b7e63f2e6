import { useEffect } from "preact/hooks";
import type { Review } from "../../../shared/editor/publishing.ts";
import { useEditor } from "../state/editor.ts";
import type { OpenArea } from "../state/open-area.ts";
import { useCall } from "../state/use-call.ts";
import { parseKey } from "../values/keys.ts";
import { type Listed, together } from "./problem-groups.ts";

/** Saves that follow each other closely are reviewed once. */
const ASK_AFTER_MS = 300;
const UNREADABLE = "Its YAML cannot be read as it stands.";

export interface Findings {
  /** Absent until the first has come. */
  readonly review?: Review;
  readonly failure?: string;
  readonly problems: readonly Listed[];
  /** With those that are too many to list. */
  readonly total: number;
  /** The keys of the area's definitions that have unsaved work. */
  readonly unsaved: readonly string[];
}

/** What is amiss in an area, as it is saved and as the builder has it. */
export function useFindings(area: OpenArea): Findings {
  const editor = useEditor();
  const { answer, failure, isPending } = useCall(
    "problems",
    { area: area.key },
    { delayMs: ASK_AFTER_MS },
  );
  const unsaved = Object.keys(editor.unsaved.all.value).filter(
    (key) => parseKey(key).area === area.key,
  );
  // The page judges only what is selected, and other work may be left from before a reload.
  useEffect(() => {
    for (const key of unsaved) if (!editor.saver.verdicts.peek()[key]) void editor.saver.check(key);
  }, [area]);

  const review = isPending ? undefined : answer;
  const problems = together(
    review?.problems ?? [],
    unsaved.flatMap((key) =>
      editor.unsaved.of(key)?.yaml === undefined
        ? editor.problemsOf(key)
        : { key, path: [], message: UNREADABLE },
    ),
  );
  return { review, failure, problems, total: problems.length + (review?.unlisted ?? 0), unsaved };
}
