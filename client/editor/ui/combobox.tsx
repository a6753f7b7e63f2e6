import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Floating } from "./floating.tsx";
import { type Option, Options } from "./options.tsx";
import { useListbox } from "./use-listbox.ts";
import "./combobox.css";

interface Props {
  /** Of the input, for its label. */
  readonly id: string;
  /** What it shows until something is typed. */
  readonly value: string;
  readonly suggestions: readonly Option[];
  /** The one that Enter takes if no arrow was pressed. With none, Enter takes what was typed. */
  readonly usual?: Option;
  /** Goes under the suggestions, such as why there are none. */
  readonly note?: string;
  readonly placeholder?: string;
  readonly describedBy?: string;
  readonly isInvalid?: boolean;
  /** Goes at the end of the field. */
  readonly children?: ComponentChildren;
  /** Told what to suggest for, or `undefined` when the list closes. */
  onSearch(text: string | undefined): void;
  /** Told what was typed, if the builder leaves it without taking a suggestion. */
  onTyped(text: string): void;
}

/** An input with a list of suggestions. Only Escape gives up what was typed. */
export function Combobox(props: Props): JSX.Element {
  const { id, value, suggestions, note, children } = props;
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const options = isOpen ? suggestions : [];
  const list = useListbox(options, isOpen ? props.usual : undefined);
  const field = useRef<HTMLDivElement>(null);
  // Several events may come before the next render.
  const latest = useRef({ typed, props });
  latest.current.props = props;

  function show(text: string | undefined, isShown: boolean): void {
    latest.current.typed = text;
    setTyped(text);
    setOpen(isShown);
    list.reset();
    latest.current.props.onSearch(isShown ? (text ?? "") : undefined);
  }

  function finish(suggestion?: Option): void {
    const { typed, props } = latest.current;
    show(undefined, false);
    if (suggestion) suggestion.take();
    else if (typed !== undefined) props.onTyped(typed);
  }

  useEffect(() => {
    const keep = (): void => void (latest.current.typed !== undefined && finish());
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("pagehide", keep);
      keep();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, isComposing } = event;
    if (isComposing) return;
    // Those are for the page, to save.
    if ((ctrlKey || metaKey) && (key === "s" || key === "Enter")) finish();
    else if (!isOpen) {
      if (list.move(event)) show(undefined, true);
    } else if (key === "Enter" || key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
      if (key === "Enter") finish(list.active);
      else show(undefined, false);
    } else list.move(event);
  }

  return (
    <div ref={field} class="combobox">
      <input
        {...(options.length > 0 && list.inputProps)}
        id={id}
        class="input"
        role="combobox"
        aria-expanded={options.length > 0}
        aria-describedby={props.describedBy}
        aria-invalid={props.isInvalid || undefined}
        autocomplete="off"
        spellcheck={false}
        placeholder={props.placeholder}
        value={typed ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => isOpen || show(undefined, true)}
        onInput={({ currentTarget }) => show(currentTarget.value, true)}
        onKeyDown={onKeyDown}
        onBlur={() => finish()}
      />
      {typed === undefined && children}
      {isOpen && (options.length > 0 || note) && (
        <Floating anchor={field} class="combobox-list">
          <Options label="Suggestions" options={options} list={list} onTake={finish} />
          {note && (
            <p class="hint" role="status">
              {note}
            </p>
          )}
        </Floating>
      )}
    </div>
  );
}
