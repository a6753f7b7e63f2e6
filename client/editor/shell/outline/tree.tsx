import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { useEditor } from "../../state/editor.ts";
import { ELSEWHERE, type Row } from "./rows.ts";
import { TreeRow } from "./tree-row.tsx";
import { ROW_HEIGHT, useRowsInSight } from "./use-rows-in-sight.ts";

const PAGE = 10;

interface Props {
  readonly element: RefObject<HTMLDivElement | null>;
  readonly rows: readonly Row[];
  /** The groups that the builder may add to. */
  readonly makeable: readonly string[];
  onOpen(): void;
  onFold(group: string, isOpen: boolean): void;
  onNew(type: string): void;
  onFilter(): void;
}

/** The focus stays on the tree itself, so rows can come and go as it scrolls. */
export function Tree({
  element,
  rows,
  makeable,
  onOpen,
  onFold,
  onNew,
  onFilter,
}: Props): JSX.Element {
  const editor = useEditor();
  const [id, selected] = [useId(), editor.selection.value?.key];
  const [cursor, setCursor] = useState(selected);
  useLayoutEffect(() => setCursor(selected), [selected]);
  const found = rows.findIndex((row) => row.id === cursor);
  const at =
    found < 0
      ? Math.max(
          0,
          rows.findIndex(({ fold }) => !fold),
        )
      : found;
  useLayoutEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: "nearest" });
  }, [cursor, found < 0]);

  const open = (row: Row): void => {
    setCursor(row.id);
    if (row.fold) onFold(row.id, !row.fold.isOpen);
    else {
      editor.select(row.id);
      onOpen();
    }
  };
  const moveTo = (index: number): void => {
    const row = rows[Math.max(0, Math.min(rows.length - 1, index))];
    setCursor(row?.id);
    // To pass over work in another area must not open that area.
    if (row && !row.fold && row.group !== ELSEWHERE) editor.select(row.id);
  };
  const press = (event: KeyboardEvent): void => {
    const row = rows[at];
    if (!row || event.altKey || event.ctrlKey || event.metaKey) return;
    const { group = "", fold } = row;
    const deeds: Record<string, () => unknown> = {
      ArrowDown: () => moveTo(at + 1),
      ArrowUp: () => moveTo(at - 1),
      PageDown: () => moveTo(at + PAGE),
      PageUp: () => moveTo(at - PAGE),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length),
      ArrowLeft: () => (fold ? onFold(group, false) : group && setCursor(group)),
      ArrowRight: () => fold && (fold.isOpen ? moveTo(at + 1) : onFold(group, true)),
      Enter: () => open(row),
      " ": () => open(row),
      "+": () => makeable.includes(group) && onNew(group),
    };
    // The letter is then typed in the filter.
    if (/^[\p{L}\p{N}]$/u.test(event.key)) onFilter();
    if (deeds[event.key]) event.preventDefault();
    deeds[event.key]?.();
  };
  const drawn = new Set([...useRowsInSight(element, rows.length), at].sort((a, b) => a - b));
  return (
    <div
      ref={element}
      class="shell-tree"
      role="tree"
      aria-label="Definitions"
      aria-activedescendant={`${id}-${at}`}
      tabIndex={0}
      onKeyDown={press}
    >
      <div style={{ height: `${rows.length * ROW_HEIGHT}px` }}>
        {[...drawn].map((index) => {
          const row = rows[index];
          return (
            row && (
              <TreeRow
                key={row.id}
                id={`${id}-${index}`}
                row={row}
                index={index}
                hasCursor={index === at}
                onOpen={() => open(row)}
                onNew={makeable.includes(row.id) ? () => onNew(row.id) : undefined}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
