import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ranked } from "../values/ranking.ts";
import { Dialog } from "./dialog.tsx";
import { FilterList } from "./filter-list.tsx";
import { Worded } from "./worded.tsx";

export interface Offer {
  readonly name: string;
  /** Is shown in place of the name. */
  readonly label?: string;
  readonly summary?: string;
}

interface Props {
  readonly title: string;
  /** Of the input. */
  readonly label?: string;
  readonly placeholder?: string;
  readonly choices: readonly Offer[];
  /** What is typed may be chosen too, as this. */
  readonly whenNew?: (typed: string) => Offer;
  onChoose(name: string): void;
  onClose(): void;
}

/** Asks for one of some names, which are searched with their summaries. It closes before it tells of a choice. */
export function Chooser(props: Props): JSX.Element {
  const {
    title,
    label = "Filter",
    placeholder = "Type to filter",
    choices,
    whenNew,
    onChoose,
    onClose,
  } = props;
  const [text, setText] = useState("");
  const found = ranked(choices, text, ({ name, label, summary }) => [label ?? name, name, summary]);
  const typed = text.trim() && whenNew?.(text.trim());
  if (typed && !found.some(({ name }) => name === typed.name)) found.push(typed);
  const options = found.map(({ name, label = name, summary = "" }) => ({
    id: name,
    view: (
      <span class="ui-choice">
        <strong>{label}</strong>{" "}
        <span class="hint">
          <Worded text={summary} />
        </span>
      </span>
    ),
    take(): void {
      onClose();
      onChoose(name);
    },
  }));
  return (
    <Dialog title={title} onClose={onClose}>
      <FilterList
        label={label}
        placeholder={placeholder}
        listLabel="Choices"
        text={text}
        options={options}
        status={found.length === 0 && !whenNew && "Nothing fits that."}
        onText={setText}
      />
    </Dialog>
  );
}
