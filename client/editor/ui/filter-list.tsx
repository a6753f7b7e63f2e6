import type { ComponentChildren, JSX } from "preact";
import { type Option, Options } from "./options.tsx";
import { useListbox } from "./use-listbox.ts";

/** As much as a call takes. */
const LONGEST = 300;

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly listLabel: string;
  readonly text: string;
  /** Those that fit the text. Enter takes the first, unless another is pointed at. */
  readonly options: readonly Option[];
  /** Goes under them, such as why there are none. */
  readonly status: ComponentChildren;
  /** Goes beside that, and is not read out as it changes. */
  readonly children?: ComponentChildren;
  onText(text: string): void;
}

/** A list that narrows as the builder types. */
export function FilterList(props: Props): JSX.Element {
  const { label, placeholder = label, listLabel, text, options, status, children, onText } = props;
  const list = useListbox(options, options[0]);
  const take = (option: Option | undefined): void => {
    if (!option?.isDisabled) option?.take();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // That is for its dialog alone, and not for a form around that.
    if (event.key === "Escape") event.stopPropagation();
    if (event.isComposing || list.move(event) || event.key !== "Enter") return;
    // The focus may go back to a button, which this key would press.
    event.preventDefault();
    take(list.active);
  };
  return (
    <div class="ui-filter">
      <input
        {...(options.length > 0 && list.inputProps)}
        class="input"
        role="combobox"
        aria-label={label}
        aria-expanded={options.length > 0}
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST}
        placeholder={placeholder}
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          onText(currentTarget.value);
          list.reset();
        }}
      />
      <Options label={listLabel} options={options} list={list} onTake={take} />
      <p class="hint">
        <span role="status">{status}</span>
        {children}
      </p>
    </div>
  );
}
