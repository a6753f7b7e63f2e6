import type { JSX } from "preact";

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
export function ReferencePicker({ id, value, onChange }: Props): JSX.Element {
  return (
    <input
      id={id}
      class="input"
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
