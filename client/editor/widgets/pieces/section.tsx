import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  /** The buttons that add to it. */
  readonly adders: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A titled list of cards. When what had the focus is removed, the next row gets it. */
export function Section({ label, adders, children }: Props): JSX.Element {
  const section = useRef<HTMLFieldSetElement>(null);
  const focused = document.activeElement;
  const row = [...(section.current?.children ?? [])].find((each) => each.contains(focused));
  const heirs = [row?.nextElementSibling, section.current?.lastElementChild];
  useLayoutEffect(() => {
    if (!row || focused?.isConnected || document.activeElement !== document.body) return;
    heirs
      .find((each) => each?.isConnected)
      ?.querySelector("button")
      ?.focus();
  });
  return (
    <fieldset ref={section} class="widget-section">
      <legend class="form-label">{label}</legend>
      {children}
      <div class="widget-adders">{adders}</div>
    </fieldset>
  );
}
