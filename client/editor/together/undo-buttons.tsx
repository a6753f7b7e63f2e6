import type { JSX } from "preact";

/** Undo and redo, on the history that `@undo` has. */
export function UndoButtons(): JSX.Element {
  return <div />;
}
