import type { JSX } from "preact";
import { pressable } from "../../src/theme/press.ts";
import { Glyph, type GlyphName } from "../ui/glyph.tsx";

interface Props {
  readonly glyph: GlyphName;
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
      <Glyph name={glyph} />
      <span class="unseen">{name}</span>
    </button>
  );
}
