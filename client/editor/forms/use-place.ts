import { computed } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Path, Problem, Spot } from "../../../shared/editor/values.ts";
import { type Editor, useEditor } from "../state/editor.ts";
import { byIndex, startsWith } from "../values/paths.ts";
import { draw, idOf, nearest, type Place } from "./field-registry.ts";

const NONE: readonly Problem[] = [];

/** Typing does not draw the component again unless what is found changes. */
function useProblems(
  id: unknown,
  find: (editor: Editor) => readonly Problem[],
): readonly Problem[] {
  const editor = useEditor();
  const problems = useMemo(() => {
    let last = NONE;
    return computed(() => {
      const found = find(editor);
      if (found.length !== last.length || found.some((each, at) => each !== last[at])) last = found;
      return last;
    });
  }, [editor, id]);
  return problems.value;
}

/** The problems at a path, or anywhere under it. */
export function useProblemsWithin(definition: string, path: Path): readonly Problem[] {
  return useProblems(idOf(definition, path), (editor) =>
    editor.problemsOf(definition).filter((problem) => startsWith(problem.path, path)),
  );
}

/** Says that the element with `ref` stands for a path. It is to show the problems that nothing nearer can. */
export function usePlace<Element extends HTMLElement>(
  key: string,
  path: Path,
  rank: Place["rank"] = "field",
): { ref: RefObject<Element | null>; problems: readonly Problem[] } {
  const ref = useRef<Element>(null);
  const place = useMemo(() => ({ key, path, rank, element: ref }), [idOf(key, path)]);
  useLayoutEffect(() => draw(place), [place]);
  const problems = useProblems(place, (editor) =>
    editor.problemsOf(key).filter((problem) => isFor(place, problem)),
  );
  return { ref, problems };
}

function isFor(place: Place, { key, path }: Problem): boolean {
  return startsWith(path, place.path) && nearest(key, path) === place;
}

const settled = new WeakMap<Spot, Path>();

/** The selection's path by index, as it was when it was first asked for. */
export function selectedPath(editor: Editor, spot: Spot): Path {
  const path = settled.get(spot) ?? byIndex(editor.shown(spot.key), spot.path);
  settled.set(spot, path);
  return path;
}

/** The rest of the selection's path, if that leads to a path or into it. It is a new list for each selection. */
export function useSelectedWithin(definition: string, path: Path): Path | undefined {
  const editor = useEditor();
  const spot = editor.selection.value;
  return useMemo(() => {
    if (spot?.key !== definition || spot.path.length === 0) return undefined;
    const selected = selectedPath(editor, spot);
    return startsWith(selected, path) ? selected.slice(path.length) : undefined;
  }, [spot]);
}
