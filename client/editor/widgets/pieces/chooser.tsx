import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Worded } from "../../forms/notes.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useListbox } from "../../ui/use-listbox.ts";
import { type Choice, matching } from "./choices.ts";
import "./chooser.css";

interface Props {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** The summary of what is typed, if that may be chosen too. */
  readonly whenNew?: string;
  onChoose(name: string): void;
  onClose(): void;
}

/** Asks for one of some names, which are searched with their summaries. It closes before it tells of a choice. */
export function Chooser({ title, choices, whenNew, onChoose, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const found = matching(choices, query, whenNew).map((choice) => ({ ...choice, id: choice.name }));
  const listbox = useListbox(found, found[0]);

  const choose = (choice: Choice | undefined): void => {
    if (!choice) return;
    onClose();
    onChoose(choice.name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || listbox.move(event) || event.key !== "Enter") return;
    event.preventDefault();
    choose(listbox.active);
  };
  return (
    <Dialog title={title} class="widget-chooser" onClose={onClose}>
      <input
        class="input"
        role="combobox"
        aria-label="Filter"
        aria-expanded={found.length > 0}
        {...listbox.inputProps}
        placeholder="Type to filter"
        autocomplete="off"
        value={query}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          listbox.reset();
        }}
      />
      <div {...listbox.listProps} role="listbox" aria-label="Choices" hidden={found.length === 0}>
        {found.map((choice) => (
          <button
            key={choice.name}
            type="button"
            {...listbox.optionProps(choice)}
            tabIndex={-1}
            onClick={({ detail }) => detail < 2 && choose(choice)}
          >
            <strong>{choice.name}</strong>{" "}
            <span class="hint">
              <Worded text={choice.summary ?? ""} />
            </span>
          </button>
        ))}
      </div>
      <p class="hint" role="status">
        {found.length === 0 && "Nothing fits that."}
      </p>
    </Dialog>
  );
}
