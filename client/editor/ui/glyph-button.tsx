import type { JSX } from "preact";
import { Glyph } from "./glyph.tsx";

interface Props {
  readonly path: string;
  readonly label: string;
  readonly isExpanded?: boolean;
  onClick(): void;
}

/** As the game page's `IconButton`, for an icon of the editor's own. */
export function GlyphButton({ path, label, isExpanded, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={isExpanded}
      onClick={onClick}
    >
      <Glyph path={path} />
    </button>
  );
}
