import type { JSX } from "preact";
import { Icon } from "../../../src/theme/icon.tsx";
import { useEditor } from "../../state/editor.ts";
import { Glyph } from "../../ui/glyph.tsx";
import { parseKey } from "../../values/keys.ts";
import type { Row } from "./rows.ts";
import { ROW_HEIGHT } from "./use-rows-in-sight.ts";

interface Props {
  readonly id: string;
  readonly row: Row;
  readonly index: number;
  readonly hasCursor: boolean;
  onOpen(): void;
  onNew?(): void;
}

export function TreeRow({ id, row, index, hasCursor, onOpen, onNew }: Props): JSX.Element {
  const { selection, unsaved, feed } = useEditor();
  const { title, group, fold, note, place } = row;
  // A group that is folded speaks for what it hides.
  const standsFor = (key: string): boolean =>
    fold ? !fold.isOpen && parseKey(key).type === group : key === row.id;
  const hasWork = Object.keys(unsaved.all.value).some(
    (key) => standsFor(key) && (!fold || parseKey(key).area === feed.area.value?.key),
  );
  const others = feed.colleagues.value.filter(({ at }) => standsFor(at)).map(({ name }) => name);
  const click = ({ target, detail }: MouseEvent): void => {
    if (onNew && target instanceof Element && target.closest(".shell-row-new")) onNew();
    else if (detail < 2 || !fold) onOpen();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus and the keys
    <div
      id={id}
      class="shell-row"
      role="treeitem"
      aria-level={place ? 2 : 1}
      aria-posinset={place?.[0]}
      aria-setsize={place?.[1]}
      aria-expanded={fold?.isOpen}
      aria-selected={selection.value?.key === row.id}
      data-cursor={hasCursor || undefined}
      style={{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
      onClick={click}
    >
      {fold && <Icon name="down" />}
      {!group && <Glyph name="map" />}
      <span
        class="shell-row-title"
        dir="auto"
        title={fold ? undefined : `${title}\n${parseKey(row.id).id}`}
      >
        {title}
      </span>
      {(fold ?? note) && (
        <span class="key">
          <bdi>{fold?.count ?? note}</bdi>
        </span>
      )}
      {others.length > 0 && (
        <span
          class="shell-row-others"
          role="img"
          aria-label={`open by ${others.join(", ")}`}
          title={others.join(", ")}
        >
          {others.length > 1 ? others.length : others[0]?.charAt(0)}
        </span>
      )}
      {hasWork && (
        <span class="shell-row-dot" role="img" aria-label="not stored yet" title="Not stored yet" />
      )}
      {onNew && (
        <span class="shell-row-new" aria-hidden="true" title={`New ${group}`}>
          <Icon name="plus" />
        </span>
      )}
    </div>
  );
}
