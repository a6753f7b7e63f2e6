import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Wanted } from "../../../shared/editor/matching.ts";
import type { Choice } from "../../../shared/editor/searching.ts";
import { Icon } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { Combobox } from "../ui/combobox.tsx";
import { Glyph } from "../ui/glyph.tsx";
import type { Option } from "../ui/options.tsx";
import { makeKind } from "./make-kind.ts";
import { ownReference } from "./own-reference.ts";
import { useNamed } from "./use-named.ts";
import "./reference-picker.css";

const ASK_AFTER_MS = 60;
/** No key has a space, and coordinates have no letter. */
const NAME_ONLY = /\p{L}.*\s|\s.*\p{L}/u;

interface Props {
  /** Of the input, for its label. */
  readonly id: string;
  /** What it may name, such as `kind`. */
  readonly type: string;
  readonly isConcrete?: boolean;
  /** As it is written in the open area. */
  readonly value: string;
  readonly placeholder?: string;
  readonly describedBy?: string;
  readonly isInvalid?: boolean;
  /** Told of a choice, or of what was typed once the builder has done. Empty means none. */
  onChange(reference: string): void;
}

/** Chooses a definition by its name or its key. */
export function ReferencePicker(props: Props): JSX.Element {
  const { type, isConcrete, value, onChange, ...field } = props;
  const editor = useEditor();
  const area = editor.feed.area.value?.key;
  const [text, setText] = useState<string>();
  const [making, setMaking] = useState<string>();
  const ask = area && text !== undefined ? { area, type, text, isConcrete } : undefined;
  const { answer, failure, isPending } = useCall("choices", ask, {
    delayMs: text ? ASK_AFTER_MS : 0,
  });
  // Until the answer comes, what was offered for earlier words stays if it still fits.
  const wanted = new Wanted(text ?? "");
  const choices = (answer?.choices ?? []).filter(
    ({ name, reference }) => !isPending || wanted.placesIn(`${name} ${reference}`),
  );
  const [chosen, remember] = useNamed(type, value);
  const tell = useRef(onChange);
  tell.current = (reference) => reference !== value && onChange(reference);

  const choose = (choice: Choice): void => {
    remember(choice);
    tell.current(choice.reference);
  };
  const offered = choices.map(
    (choice): Option => ({
      id: choice.key,
      view: <ChoiceView choice={choice} area={area} />,
      take: () => choose(choice),
    }),
  );
  const name = text?.trim() ?? "";
  const isThere =
    choices.some(({ reference }) => reference === name) ||
    ownReference(editor.feed.area.value, type, name) !== undefined;
  const isNew = area && type === "kind" && name && !name.includes("/") && !isThere && !making;
  const make = async (): Promise<void> => {
    setMaking(name);
    const reference = area && (await makeKind(editor, area, name));
    setMaking(undefined);
    // If it could not be made, the words stay in the field.
    tell.current(reference ?? name);
  };
  const view = (
    <span class="picker-new">
      <Icon name="plus" />
      <span>Make a new kind “{name}”</span>
    </span>
  );
  const suggestions = isNew ? [...offered, { id: "new", view, take: () => void make() }] : offered;

  function onTyped(typed: string): void {
    const own = ownReference(editor.feed.area.value, type, typed.trim());
    if (own === undefined && typed === chosen?.name) return;
    tell.current(own ?? typed.trim());
  }

  function note(): string | undefined {
    if (isPending) return choices.length > 0 ? undefined : "Looking…";
    if (answer?.hasMore) return "There are more. Type to narrow them down.";
    if (failure || choices.length > 0) return failure;
    return name ? `No ${type} goes by that.` : "Type to look in other areas.";
  }

  return (
    <Combobox
      {...field}
      value={making ?? chosen?.name ?? value}
      suggestions={suggestions}
      usual={!isPending && NAME_ONLY.test(name) ? suggestions[0] : undefined}
      note={note()}
      onSearch={setText}
      onTyped={onTyped}
    >
      {chosen && chosen.name !== value && <span class="picker-key key">{value}</span>}
      {chosen?.mayEdit && (
        <button
          type="button"
          class="picker-open icon-button"
          title={`Open ${chosen.name}`}
          onClick={() => editor.select(chosen.key)}
        >
          <Glyph name="away" />
          <span class="unseen">Open this {type}</span>
        </button>
      )}
    </Combobox>
  );
}

function ChoiceView({ choice, area }: { choice: Choice; area?: string }): JSX.Element {
  const { name, reference, from = "built in" } = choice;
  return (
    <>
      <span class="picker-name">{name}</span>{" "}
      {name !== reference && <span class="picker-key key">{reference}</span>}{" "}
      {!isIn(area, choice) && <span class="picker-from hint">{from}</span>}
    </>
  );
}

function isIn(area: string | undefined, { key }: Choice): boolean {
  return key.includes(`:${area}/`);
}
