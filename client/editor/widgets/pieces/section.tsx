import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  /** The buttons that add to it. */
  readonly adders: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A titled list of cards. When what had the focus is removed, its first adder gets it. */
export function Section({ label, adders, children }: Props): JSX.Element {
  const section = useRef<HTMLFieldSetElement>(null);
  const focused = document.activeElement;
  const hadFocus = section.current?.contains(focused);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    // A row that has only moved loses the focus too.
    const adder = section.current?.querySelector<HTMLElement>(":scope > .widget-adders button");
    (focused instanceof HTMLElement && focused.isConnected ? focused : adder)?.focus();
  });
  return (
    <fieldset ref={section} class="widget-section">
      <legend class="form-label">{label}</legend>
      {children}
      <div class="widget-adders">{adders}</div>
    </fieldset>
  );
}
