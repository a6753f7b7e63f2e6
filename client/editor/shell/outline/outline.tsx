import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { stored } from "../../../src/browser/stored-signal.ts";
import { Icon } from "../../../src/theme/icon.tsx";
import { NewDialog } from "../../inspector/actions/new-dialog.tsx";
import { inWords } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { ActionMenu } from "../../ui/action-menu.tsx";
import { rowsOf, typesInOrder } from "./rows.ts";
import { Tree } from "./tree.tsx";
import "./outline.css";

/** All that the open area has. `onOpen` is told of a click or of Enter on a definition. */
export function Outline({ onOpen }: { onOpen(): void }): JSX.Element {
  const { feed, unsaved, shapes } = useEditor();
  const filter = useSignal("");
  const folded = useMemo(() => stored<string[]>("localStorage", "editor.folded-groups", []), []);
  const [newType, setNewType] = useState<string>();
  const [input, tree] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const rows = useComputed(() => {
    const area = feed.area.value;
    const contents = {
      area: area?.key,
      definitions: area?.definitions.value ?? new Map(),
      unsaved: unsaved.all.value,
      types: shapes.value?.types ?? {},
    };
    return shapes.value ? rowsOf(contents, filter.value, folded.value) : [];
  }).value;
  const fold = (group: string, isOpen: boolean): void => {
    if (folded.peek().includes(group) !== isOpen) return;
    folded.value = isOpen
      ? folded.peek().filter((each) => each !== group)
      : [...folded.peek(), group];
  };
  const areaKey = useComputed(() => feed.area.value?.key);
  useSignalEffect(() => {
    if (areaKey.value) filter.value = "";
  });

  const types = (areaKey.value && shapes.value?.types) || {};
  const makeable = typesInOrder(types).filter((type) => types[type]?.mayEdit);
  const press = (event: KeyboardEvent): void => {
    if (event.key === "Escape") filter.value = "";
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    tree.current?.focus();
  };
  return (
    <>
      <div class="shell-outline-head">
        <h2 class="heading">Outline</h2>
        {makeable.length > 0 && (
          <ActionMenu
            label="New…"
            class="quiet"
            actions={makeable.map((type) => ({
              label: inWords(type),
              run: () => setNewType(type),
            }))}
          >
            <Icon name="plus" />
            New…
          </ActionMenu>
        )}
        <input
          ref={input}
          class="input"
          type="search"
          aria-label="Filter the outline"
          placeholder="Filter"
          value={filter.value}
          onKeyDown={press}
          onInput={({ currentTarget }) => (filter.value = currentTarget.value)}
        />
      </div>
      {rows.length > 0 && (
        <Tree
          key={filter.value}
          element={tree}
          rows={rows}
          makeable={makeable}
          onOpen={onOpen}
          onFold={fold}
          onNew={setNewType}
          onFilter={() => input.current?.select()}
        />
      )}
      <p class="shell-outline-none hint" role="status">
        {rows.length === 0 &&
          shapes.value &&
          (filter.value ? "Nothing here has that name." : "No area is open.")}
      </p>
      {newType && (
        <NewDialog
          type={newType}
          onClose={() => {
            fold(newType, true);
            setNewType(undefined);
          }}
        />
      )}
    </>
  );
}
