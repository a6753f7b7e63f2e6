import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../../shared/editor/values.ts";

interface Props {
  readonly definition: string;
  readonly path: Path;
  readonly title: ComponentChildren;
  readonly summary?: ComponentChildren;
  /** Buttons, at the end of its heading. */
  readonly actions?: ComponentChildren;
  readonly startsOpen?: boolean;
  readonly children?: ComponentChildren;
}

/** A block that folds. */
export function Card({ title, summary, actions, startsOpen, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(Boolean(startsOpen));
  return (
    <div>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {title} {summary}
      </button>
      {actions}
      {isOpen && children}
    </div>
  );
}
