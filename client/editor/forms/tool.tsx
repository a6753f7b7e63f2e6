import type { JSX } from "preact";
import { pressable } from "../../src/theme/press.ts";
import { Glyph } from "../ui/glyph.tsx";

export const GLYPHS = {
  add: "M6 12h12M12 6v12",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  fold: "M9 6l6 6-6 6",
  remove: "M7 7l10 10M17 7L7 17",
  reset: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  rename: "M5 19l1-4L16 5l3 3L9 18z",
  up: "M12 19V5M6 11l6-6 6 6",
};

interface Props {
  readonly glyph: keyof typeof GLYPHS;
  readonly name: string;
  readonly isDisabled?: boolean;
  onPress(): void;
}

/** A small button. Its name is its text and not a label, so that a field is the only thing with the field's label. */
export function Tool({ glyph, name, isDisabled, onPress }: Props): JSX.Element {
  const { onClick, ...state } = pressable(onPress, isDisabled);
  return (
    <button
      type="button"
      class="icon-button form-tool"
      title={name}
      {...state}
      // By a double click's second half, the next row's button is under the pointer.
      onClick={({ detail }) => detail < 2 && onClick?.()}
    >
      <Glyph path={GLYPHS[glyph]} />
      <span class="unseen">{name}</span>
    </button>
  );
}
