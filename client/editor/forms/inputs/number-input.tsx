import type { JSX } from "preact";
import { type InputProps, useTyped } from "./input-props.ts";

const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

/** What is not a number yet is kept as text, so that it is not lost and has its problem shown. */
export function NumberInput(props: InputProps): JSX.Element {
  const { wiring, schema, value, fallback, onChange } = props;
  const [text, remember] = useTyped(value, String(value ?? ""));
  const type = (typed: string): void => {
    const isNumber = NUMBER.test(typed) && Number.isFinite(Number(typed));
    const meaning = isNumber ? Number(typed) || 0 : typed || undefined;
    remember(typed, meaning);
    onChange(meaning);
  };
  const step = (event: KeyboardEvent): void => {
    const by = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    const from = Number(value ?? fallback ?? 0);
    if (by === 0 || event.altKey || Number.isNaN(from)) return;
    event.preventDefault();
    const { minimum = -Infinity, maximum = Infinity } = schema;
    const next = Number((from + by * (event.shiftKey ? 10 : 1)).toPrecision(15));
    onChange(Math.min(maximum, Math.max(minimum, next)));
  };
  return (
    <input
      {...wiring}
      class="input form-number"
      autocomplete="off"
      value={text}
      placeholder={String(fallback ?? "")}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onKeyDown={step}
    />
  );
}
