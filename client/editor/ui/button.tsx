import type { ComponentProps, JSX } from "preact";
import { Glyph, type GlyphName } from "./glyph.tsx";
import "./button.css";

interface Props extends Omit<ComponentProps<"button">, "ref"> {
  /** Goes before its words. */
  readonly glyph?: GlyphName;
  /** It keeps the focus, which `disabled` would drop. */
  readonly isDisabled?: boolean;
  /** A run of clicks goes on from the third, as for going back several steps. */
  readonly isRepeatable?: boolean;
  onPress(): void;
}

type Named = Props & { readonly label: string };

/** A double click or a held key counts once, since a press may put another button in its place. */
export function Button(props: Props): JSX.Element {
  const { glyph, isDisabled, isRepeatable, onPress, children, ...rest } = props;
  const click = ({ detail }: MouseEvent): void => {
    if (!isDisabled && (isRepeatable ? detail !== 2 : detail < 2)) onPress();
  };
  return (
    <button
      type="button"
      class="quiet"
      aria-disabled={isDisabled || undefined}
      onClick={click}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      {...rest}
    >
      {glyph && <Glyph name={glyph} />}
      {children}
    </button>
  );
}

/** A few small words, among fields. */
export function Action({ label, ...props }: Named): JSX.Element {
  return (
    <Button class="quiet ui-action" {...props}>
      {label}
    </Button>
  );
}

/** As the game page's `IconButton`, for an icon of the editor's own. */
export function GlyphButton({ label, ...props }: Named): JSX.Element {
  return <Button class="icon-button" aria-label={label} title={label} {...props} />;
}

/** A small icon beside a field. Its name is its text, so that the field is the only thing with the field's label. */
export function Tool({ label, ...props }: Named): JSX.Element {
  return (
    <Button class="icon-button ui-tool" title={label} {...props}>
      <span class="unseen">{label}</span>
    </Button>
  );
}
