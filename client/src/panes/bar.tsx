import type { ComponentChildren, JSX } from "preact";
import { say } from "../words/say.ts";
import "./vitals.css";

interface Props {
  /** What a screen reader calls it. */
  readonly name: string;
  readonly value: number;
  readonly max: number;
  /** A CSS colour. By default, bars take turns at a few. */
  readonly fill?: string | undefined;
  /** Its label. */
  readonly children: ComponentChildren;
}

export function Bar({ name, value, max, fill, children }: Props): JSX.Element {
  return (
    <div class="bar" style={{ "--fill": fill }}>
      <span class="bar-name">{children}</span>
      <span class="bar-figure">
        {value}/{max}
      </span>
      {/* biome-ignore lint/a11y/useSemanticElements: browsers do not let <meter> be styled alike */}
      <div
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-valuetext={say("vitals.level", { value, max })}
      >
        <div style={{ scale: `${Math.min(1, Math.max(0, value / max || 0))} 1` }} />
      </div>
    </div>
  );
}
