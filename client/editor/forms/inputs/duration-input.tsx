import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type InputProps, useTyped } from "./input-props.ts";

const UNITS = {
  ms: "milliseconds",
  s: "seconds",
  m: "minutes",
  h: "hours",
  d: "days",
  w: "weeks",
  y: "years",
};

function partsOf(written: unknown): { amount: string; unit?: string } {
  const text = String(written ?? "");
  const [, amount = text, unit] = /^([\d.]+) *(ms|mil|[smhdwy])[a-z]*$/.exec(text) ?? [];
  return { amount, unit: unit === "mil" ? "ms" : unit };
}

/** A number and its unit. The unit may be typed too, as in "90s". */
export function DurationInput({ wiring, value, fallback, onChange }: InputProps): JSX.Element {
  const [own, standard] = [partsOf(value), partsOf(fallback)];
  const [chosen, setChosen] = useState(own.unit);
  const [text, remember] = useTyped(value, own.amount);
  const unit = own.unit ?? chosen ?? standard.unit ?? "m";
  const write = (typed: string, inUnit: string): void => {
    const meaning = /^[\d.]+$/.test(typed) ? typed + inUnit : typed || undefined;
    setChosen(inUnit);
    remember(typed, meaning);
    onChange(meaning);
  };
  return (
    <div class="form-duration">
      <input
        {...wiring}
        class="input form-number"
        autocomplete="off"
        value={text}
        placeholder={standard.amount}
        onInput={({ currentTarget }) => write(currentTarget.value, unit)}
        onBlur={() => remember(own.amount, value)}
      />
      <select
        class="input"
        aria-label="Unit"
        value={unit}
        onChange={({ currentTarget }) => write(own.amount || standard.amount, currentTarget.value)}
      >
        {Object.entries(UNITS).map(([short, name]) => (
          <option key={short} value={short}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
