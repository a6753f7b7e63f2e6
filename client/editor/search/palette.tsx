import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Find } from "../../../shared/editor/searching.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useListbox } from "../ui/use-listbox.ts";
import { FindView } from "./find-view.tsx";
import { type Results, useFinds } from "./use-finds.ts";

/** As much as a call takes. */
const LONGEST = 300;

interface Props {
  onTake(find: Find): void;
  onClose(): void;
}

/** Searches the whole world as the builder types. */
export function Palette({ onTake, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const results = useFinds(text);
  const { groups, wanted } = results;
  const all = groups.flatMap(({ finds }) => finds);
  const list = useListbox(all, all[0]);
  const take = (find: Find | undefined): void => {
    if (find?.mayEdit) onTake(find);
  };

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || list.move(event) || event.key !== "Enter") return;
    // The focus goes back to a button, which this key would press.
    event.preventDefault();
    take(list.active);
  }

  return (
    <Dialog title="Search the world" class="search-palette" onClose={onClose}>
      <input
        {...(all.length > 0 && list.inputProps)}
        class="input"
        role="combobox"
        aria-label="Search for"
        aria-expanded={all.length > 0}
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST}
        placeholder="A name, a key, or some words that you wrote"
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          list.reset();
        }}
        onKeyDown={onKeyDown}
      />
      {all.length > 0 && (
        // biome-ignore lint/a11y/useAriaPropsSupportedByRole: its role is among the spread props.
        <div {...list.listProps} aria-label="Finds" tabIndex={-1}>
          {groups.map(({ title, finds }) => (
            // biome-ignore lint/a11y/useSemanticElements: a listbox holds no fieldset.
            <div key={title} role="group" aria-label={title}>
              <div class="heading" aria-hidden="true">
                {title}
              </div>
              {finds.map((find) => (
                // biome-ignore lint/a11y: its role is among the spread props, and the input takes the keys.
                <div
                  key={find.id}
                  {...list.optionProps(find)}
                  aria-disabled={!find.mayEdit || undefined}
                  onClick={() => take(find)}
                >
                  <FindView find={find} wanted={wanted} />
                </div>
              ))}
            </div>
          ))}
        </div>
      )}
      <p class="search-foot hint">
        <span role="status">{summaryOf(results, all.length, text)}</span>
        <span aria-hidden="true">↑ ↓ to move · Enter to open · Esc to close</span>
      </p>
    </Dialog>
  );
}

function summaryOf({ isPending, failure, hasMore }: Results, count: number, text: string): string {
  if (text.trim() === "") return "Type to search every area.";
  if (isPending) return "Searching the other areas…";
  if (failure) return `The other areas could not be searched. ${failure}`;
  if (hasMore) return `The first ${count}. Type more to narrow them down.`;
  return count === 0 ? "Nothing goes by those words." : `${count} found.`;
}
