import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Effects, Scene } from "../state/scene.ts";
import "./figures.css";
import "./vitals.css";
import { say } from "../words/say.ts";
import { Bar } from "./bar.tsx";

/** Whatever bars, figures and effects the game reports; nothing at all if it reports none. */
export function Vitals({ scene }: { scene: Scene }): JSX.Element | null {
  const bars = scene.bars.value;
  const figures = scene.figures.value;
  const effects = scene.effects.value;
  if (bars.length + figures.length + effects.list.length === 0) return null;
  return (
    <section class="vitals" aria-label={say("vitals.label")}>
      {effects.list.length > 0 && <EffectList effects={effects} />}
      <div class="bars">
        {bars.map(({ name, label = name, value, max }) => (
          <Bar key={name} name={label} value={value} max={max}>
            {label}
          </Bar>
        ))}
        {figures.length > 0 && (
          <dl class="figures">
            {figures.map(({ name, label = name, value }) => (
              <div key={name}>
                <dt>{label}</dt> <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </section>
  );
}

function EffectList({ effects }: { effects: Effects }): JSX.Element {
  const now = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => (now.value = performance.now()), 1000);
    return () => clearInterval(timer);
  }, [now]);
  const elapsed = Math.max(0, now.value - effects.at) / 1000;
  return (
    <ul class="effects" aria-label={say("vitals.effects")}>
      {effects.list.map(({ name, stacks = 1, secondsLeft, harmful }) => (
        <li key={name} class={harmful ? "harmful" : undefined}>
          {name}
          {stacks > 1 && ` ×${stacks}`}
          {harmful && <span class="unseen"> {say("vitals.harmful")}</span>}
          {secondsLeft !== undefined && <small> {clock(secondsLeft - elapsed)}</small>}
        </li>
      ))}
    </ul>
  );
}

function clock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
