import type { JSX } from "preact";
import type { Problem } from "../../../shared/editor/values.ts";

interface Props {
  readonly label: string;
  readonly value: string;
  /** Those at the field. The path of a mistake in the code ends with its line. */
  readonly problems: readonly Problem[];
  onChange(code: string): void;
}

/** A script, with completion and its mistakes in place. */
export function ScriptField({ label, value, onChange }: Props): JSX.Element {
  return (
    <textarea
      class="input"
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
