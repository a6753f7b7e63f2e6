import "./chart.css";
import type { ActivitySample } from "hearthwild/protocol";
import type { JSX, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";

const SHORTEST_SPAN_MS = 60_000;

interface ChartProps {
  readonly title: string;
  readonly unit: string;
  readonly field: Exclude<keyof ActivitySample, "at">;
  readonly samples: readonly ActivitySample[];
}

/** One measure over time, with the newest at the right. Pointing at it reads off an earlier value. */
export function Chart({ title, unit, field, samples }: ChartProps): JSX.Element {
  const [pointer, setPointer] = useState<number>();
  const now = samples.at(-1)?.at ?? 0;
  const span = Math.max(SHORTEST_SPAN_MS, now - (samples[0]?.at ?? 0));
  const peak = Math.max(0, ...samples.map((sample) => sample[field] ?? 0));
  const top = roundUp(peak);
  // Coordinates are percentages. A sample with no tick or commit in it lies on the floor.
  const points = samples.map(({ at, [field]: value }) => ({
    at,
    value,
    x: 100 - ((now - at) / span) * 100,
    y: 100 - ((value ?? 0) / top) * 100,
  }));
  const pointed = pointer === undefined ? undefined : points.find(({ x }) => x >= pointer);
  const shown = pointed ?? points.findLast(({ value }) => value !== undefined);
  const line = points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");

  const follow = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    setPointer(((event.clientX - left) / width) * 100);
  };
  return (
    <section class={`card chart ${field}`} aria-label={title}>
      <h2>{title}</h2>
      <p class="reading">
        <strong>{figure(shown?.value)}</strong> {unit}
      </p>
      <span class="scale">{figure(top)}</span>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`At most ${figure(peak)} lately`}
        onPointerMove={follow}
        onPointerLeave={() => setPointer(undefined)}
      >
        <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
        <polygon points={`${points[0]?.x ?? 100},100 ${line} 100,100`} />
        <polyline points={line} />
        {pointed && <path class="cursor" d={`M${pointed.x} 0V100`} />}
      </svg>
      <p class="axis">
        <span>{Math.round(span / 60_000)} min ago</span>
        <span>{pointed ? new Date(pointed.at).toLocaleTimeString() : "now"}</span>
      </p>
    </section>
  );
}

/** The next of 1, 2, 5, 10, 20, … */
function roundUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return decade * ([1, 2, 5].find((step) => step * decade >= value) ?? 10);
}

function figure(value: number | undefined): string {
  return value?.toLocaleString(undefined, { maximumFractionDigits: value < 1 ? 2 : 1 }) ?? "–";
}
