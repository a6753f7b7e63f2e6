import type { ComponentChildren, JSX } from "preact";
import type { Listbox } from "./use-listbox.ts";
import "./options.css";

export interface Option {
  readonly id: string;
  readonly view: ComponentChildren;
  /** The heading that it stands under. */
  readonly group?: string;
  readonly isDisabled?: boolean;
  take(): void;
}

interface Props {
  readonly label: string;
  readonly options: readonly Option[];
  readonly list: Listbox<Option>;
  onTake(option: Option): void;
}

/** The list of an input, which keeps the focus and takes the keys. */
export function Options({ label, options, list, onTake }: Props): JSX.Element | null {
  if (options.length === 0) return null;
  const draw = (option: Option): JSX.Element => (
    // biome-ignore lint/a11y: its role is among the spread props, and the input takes the keys.
    <div
      key={option.id}
      {...list.optionProps(option)}
      aria-disabled={option.isDisabled || undefined}
      onClick={({ detail }) => detail < 2 && onTake(option)}
    >
      {option.view}
    </div>
  );
  return (
    <div {...list.listProps} role="listbox" class="ui-options" aria-label={label} tabIndex={-1}>
      {[...new Set(options.map(({ group }) => group))].map((title) => {
        const members = options.filter(({ group }) => group === title).map(draw);
        if (title === undefined) return members;
        return (
          // biome-ignore lint/a11y/useSemanticElements: a listbox holds no fieldset.
          <div key={title} role="group" aria-label={title}>
            <div class="heading" aria-hidden="true">
              {title}
            </div>
            {members}
          </div>
        );
      })}
    </div>
  );
}
