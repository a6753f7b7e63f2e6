import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEditor } from "../../state/editor.ts";
import { useCall } from "../../state/use-call.ts";
import { FilterList } from "../../ui/filter-list.tsx";
import { ranked } from "../../values/ranking.ts";
import { AreaBadge } from "./area-badge.tsx";

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Finds and opens one of the builder's areas. Drafts come first, as they are being worked on. */
export function AreaList({ onChosen }: { onChosen?(): void }): JSX.Element {
  const editor = useEditor();
  const { answer, failure } = useCall("areas", {});
  const [filter, setFilter] = useState("");
  const areas = (answer?.areas ?? []).toSorted(
    (a, b) => Number(b.isDraft) - Number(a.isDraft) || compare(a.name, b.name),
  );
  const options = ranked(areas, filter, ({ name, key }) => [name, key]).map((area) => ({
    id: area.key,
    view: (
      <>
        <span class="shell-area-name">{area.name}</span>
        <span class="shell-area-name key">{area.key}</span>
        <AreaBadge isDraft={area.isDraft} />
      </>
    ),
    take(): void {
      editor.select(`area:${area.key}`);
      onChosen?.();
    },
  }));
  if (answer && areas.length === 0) return <p class="hint">You have no area yet.</p>;
  return (
    <FilterList
      label="Find an area"
      listLabel="Areas"
      text={filter}
      options={options}
      status={failure ?? (answer && options.length === 0 && "No area has that in its name.")}
      onText={setFilter}
    />
  );
}
