import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../../shared/editor/values.ts";
import { Glyph } from "../ui/glyph.tsx";
import { parseKey } from "../values/keys.ts";
import { Faults } from "./notes.tsx";
import { usePlace, useProblemsWithin, useSelectedWithin } from "./use-place.ts";
import { useShapes } from "./use-shapes.ts";
import "./card.css";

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

/** A block that folds. It opens when the selection leads into it, and is marked if a problem lies inside. */
export function Card(props: Props): JSX.Element {
  const { definition, path, title, summary, actions, startsOpen = false, children } = props;
  const isReadOnly = useShapes().types[parseKey(definition).type]?.mayEdit === false;
  const selected = useSelectedWithin(definition, path);
  // The builder's word holds until the next selection that leads here.
  const [state] = useState({ isOpen: startsOpen, obeyed: undefined as Path | undefined });
  const [, redraw] = useState({});
  if (selected && selected !== state.obeyed)
    Object.assign(state, { isOpen: true, obeyed: selected });
  const { isOpen } = state;
  const Fold = isReadOnly ? LiveButton : "button";
  const toggle = (): void => {
    state.isOpen = !isOpen;
    redraw({});
  };
  const { ref, problems } = usePlace<HTMLDivElement>(definition, path, "card");
  const within = useProblemsWithin(definition, path);
  return (
    <div ref={ref} class="form-card" data-open={isOpen || undefined}>
      <div class="form-card-head">
        <Fold type="button" class="form-fold" aria-expanded={isOpen} onClick={toggle}>
          <Glyph name="fold" />
          <span class="form-card-title">{title}</span>{" "}
          <span class="form-card-summary hint">{summary}</span>
          {within.length > 0 && (
            <span
              class="form-mark"
              data-warning={within.every(({ isWarning }) => isWarning) || undefined}
            >
              {within.length}
              <span class="unseen">{within.length === 1 ? " problem" : " problems"}</span>
            </span>
          )}
        </Fold>
        {actions && <div class="form-tools">{actions}</div>}
      </div>
      {isOpen && (
        <div class="form-card-body">
          <Faults problems={problems} />
          {children}
        </div>
      )}
    </div>
  );
}

interface LiveProps {
  readonly type: "button";
  readonly class: string;
  readonly "aria-expanded": boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

/** A form that is only to be read disables every real button in it. */
function LiveButton({ type: _, ...props }: LiveProps): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    props.onClick();
  };
  // biome-ignore lint/a11y/useSemanticElements: a real one would be disabled.
  return <div {...props} role="button" tabIndex={0} onKeyDown={onKeyDown} />;
}
