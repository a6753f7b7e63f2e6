import type { JSX } from "preact";

/** An icon that the game page does not have, drawn with the same strokes on 24 by 24. */
export function Glyph({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
