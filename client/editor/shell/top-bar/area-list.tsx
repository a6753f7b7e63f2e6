import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { useEditor } from "../../state/editor.ts";
import { useCall } from "../../state/use-call.ts";
import { AreaBadge } from "./area-badge.tsx";

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Finds and opens one of the builder's areas. Drafts come first, as they are being worked on. */
export function AreaList({ onChosen }: { onChosen?(): void }): JSX.Element {
  const editor = useEditor();
  const { answer, failure } = useCall("areas", {});
  const [filter, setFilter] = useState("");
  const [wanted, setWanted] = useState(0);
  const id = useId();
  const found = (answer?.areas ?? [])
    .filter(({ key, name }) => `${name} ${key}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => Number(b.isDraft) - Number(a.isDraft) || compare(a.name, b.name));
  const at = Math.min(wanted, found.length - 1);
  useLayoutEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: "nearest" });
  }, [at, filter]);

  const choose = (key: string): void => {
    editor.select(`area:${key}`);
    onChosen?.();
  };
  const press = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (step) setWanted(Math.max(0, at + step));
    else if (event.key === "Enter" && found[at]) choose(found[at].key);
    else return;
    event.preventDefault();
  };
  const none = answer?.areas.length ? "No area has that in its name." : "You have no area yet.";
  return (
    <div class="shell-areas">
      <input class="input" role="combobox" aria-label="Find an area" placeholder="Find an area" aria-expanded={at >= 0} aria-controls={id} aria-activedescendant={at >= 0 ? `${id}-${at}` : undefined} hidden={answer?.areas.length === 0} value={filter}
        onKeyDown={press}
        onInput={({ currentTarget }) => {
          setFilter(currentTarget.value);
          setWanted(0);
        }}
      />
      <div id={id} role="listbox" aria-label="Areas" tabIndex={-1} hidden={at < 0}>
        {found.map(({ key, name, isDraft }, index) => (
          <div key={key} id={`${id}-${index}`} role="option" tabIndex={-1} aria-selected={index === at} onClick={() => choose(key)} onKeyDown={press}>
            <span class="shell-area-name">{name}</span>
            <span class="shell-area-name key">{key}</span>
            <AreaBadge isDraft={isDraft} />
          </div>
        ))}
      </div>
      <p class="hint" role="status">{failure ?? (answer && at < 0 && none)}</p>
    </div>
  );
}
