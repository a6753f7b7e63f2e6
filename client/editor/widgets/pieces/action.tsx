import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly isDisabled?: boolean;
  onClick(): void;
}

/** A button of words. What it does may put another under the pointer, so a double click counts once. */
export function Action({ label, isDisabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="quiet widget-action"
      aria-disabled={isDisabled || undefined}
      onClick={({ detail }) => !isDisabled && detail < 2 && onClick()}
    >
      {label}
    </button>
  );
}
