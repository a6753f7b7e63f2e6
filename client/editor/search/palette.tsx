import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Find } from "../../../shared/editor/searching.ts";
import { Dialog } from "../ui/dialog.tsx";
import { FilterList } from "../ui/filter-list.tsx";
import { FindView } from "./find-view.tsx";
import { type Results, useFinds } from "./use-finds.ts";

interface Props {
  onTake(find: Find): void;
  onClose(): void;
}

/** Searches the whole world as the builder types. */
export function Palette({ onTake, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const results = useFinds(text);
  const options = results.groups.flatMap(({ title, finds }) =>
    finds.map((find) => ({
      id: find.id,
      group: title,
      isDisabled: !find.mayEdit,
      view: <FindView find={find} wanted={results.wanted} />,
      take: () => onTake(find),
    })),
  );
  return (
    <Dialog title="Search the world" class="search-palette" onClose={onClose}>
      <FilterList
        label="Search for"
        placeholder="A name, a key, or some words that you wrote"
        listLabel="Finds"
        text={text}
        options={options}
        status={summaryOf(results, options.length, text)}
        onText={setText}
      >
        <span aria-hidden="true">↑ ↓ to move · Enter to open · Esc to close</span>
      </FilterList>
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
