import type { JSX } from "preact";
import { Glyph, type GlyphName } from "./glyph.tsx";

interface Props {
  readonly glyph: GlyphName;
  readonly label: string;
  readonly isExpanded?: boolean;
  onClick(): void;
}

/** As the game page's `IconButton`, for an icon of the editor's own. */
export function GlyphButton({ glyph, label, isExpanded, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={isExpanded}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
}
