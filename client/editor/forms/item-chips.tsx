import type { JSX } from "preact";
import { Tool } from "../ui/button.tsx";
import { focusAt } from "./focus.ts";
import { fieldOf, type ListProps } from "./list-props.ts";

/** For short texts. Each is edited where it stands, Enter goes on to the next, and Alt with an arrow moves it. */
export function Chips(props: ListProps): JSX.Element {
  const { Field, definition, path, label, items, isFull } = props;
  const { length } = items.values;
  const chips = items.ids.slice(0, isFull ? length : length + 1).map((id, index) => {
    const field = fieldOf(props, index, "");
    const value = items.values[index];
    const onKeyDown = (event: KeyboardEvent): void => {
      const by = event.key === "ArrowUp" ? -1 : event.key === "ArrowDown" ? 1 : 0;
      const isTyping = event.target instanceof HTMLInputElement && !event.isComposing;
      if (event.altKey && by) items.move(index, by);
      else if (event.key === "Enter" && isTyping && value) inputBeside(event, 1)?.focus();
      else if (event.key === "Backspace" && isTyping && !value) inputBeside(event, -1)?.focus();
      else return;
      event.preventDefault();
    };
    const remove = (): void => {
      items.remove(index);
      focusAt(definition, [...path, index]);
    };
    return (
      <li
        key={id}
        class="form-chip"
        data-blank={index === length || undefined}
        onKeyDown={onKeyDown}
        onFocusOut={() => value === "" && items.remove(index)}
      >
        <Field {...field} label={index < length ? field.label : `Add to ${label}`} />
        {index < length && <Tool glyph="remove" label={`Remove ${value}`} onPress={remove} />}
      </li>
    );
  });
  return <ul class="form-chips">{chips}</ul>;
}

function inputBeside({ currentTarget }: Event, by: number): HTMLInputElement | null | undefined {
  const chip = currentTarget as HTMLElement;
  return (by > 0 ? chip.nextElementSibling : chip.previousElementSibling)?.querySelector("input");
}
