import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEditor } from "../../state/editor.ts";
import { useCall } from "../../state/use-call.ts";
import { useListbox } from "../../ui/use-listbox.ts";
import { AreaBadge } from "./area-badge.tsx";

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Finds and opens one of the builder's areas. Drafts come first, as they are being worked on. */
export function AreaList({ onChosen }: { onChosen?(): void }): JSX.Element {
  const editor = useEditor();
  const { answer, failure } = useCall("areas", {});
  const [filter, setFilter] = useState("");
  const found = (answer?.areas ?? [])
    .filter(({ key, name }) => `${name} ${key}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => Number(b.isDraft) - Number(a.isDraft) || compare(a.name, b.name))
    .map((area) => ({ ...area, id: `area:${area.key}` }));
  const list = useListbox(found, found[0]);
  const choose = (key: string): void => {
    editor.select(key);
    onChosen?.();
  };
  const press = (event: KeyboardEvent): void => {
    if (list.move(event) || event.key !== "Enter" || !list.active) return;
    event.preventDefault();
    choose(list.active.id);
  };
  const none = answer?.areas.length ? "No area has that in its name." : "You have no area yet.";
  return (
    <div class="shell-areas">
      <input
        class="input"
        role="combobox"
        aria-label="Find an area"
        placeholder="Find an area"
        aria-expanded={found.length > 0}
        {...list.inputProps}
        hidden={answer?.areas.length === 0}
        value={filter}
        onKeyDown={press}
        onInput={({ currentTarget }) => {
          setFilter(currentTarget.value);
          list.reset();
        }}
      />
      <div {...list.listProps} role="listbox" aria-label="Areas" hidden={found.length === 0}>
        {found.map((area) => (
          // biome-ignore lint/a11y: the input has the focus and the keys
          <div key={area.id} {...list.optionProps(area)} onClick={() => choose(area.id)}>
            <span class="shell-area-name">{area.name}</span>
            <span class="shell-area-name key">{area.key}</span>
            <AreaBadge isDraft={area.isDraft} />
          </div>
        ))}
      </div>
      <p class="hint" role="status">
        {failure ?? (answer && found.length === 0 && none)}
      </p>
    </div>
  );
}
