import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import type { OpenArea } from "../state/open-area.ts";
import "./area-map.css";
import { describeExit, describeRoom } from "./chart/words.ts";
import { PlanPopover } from "./controls/plan-popover.tsx";
import { RoomBar } from "./controls/room-bar.tsx";
import { LevelSwitcher, ZoomControls } from "./controls/view-controls.tsx";
import { Canvas } from "./drawing/canvas.tsx";
import { KEYS_EXPLAINED, pressKey } from "./input/keys.ts";
import { listenToPointers } from "./input/pointers.ts";
import { MapState } from "./state/map-state.ts";

/** The area's rooms and exits, a level at a time. */
export function AreaMap({ area }: { area: OpenArea }): JSX.Element {
  const editor = useEditor();
  const map = useMemo(() => new MapState(editor, area), [editor, area]);
  const { frame } = map;
  const id = useId();
  useLayoutEffect(() => (frame.current ? attach(map, frame.current) : undefined), [map]);
  const plan = map.planner.plan.value;
  return (
    <div class="map panel">
      <div
        ref={frame}
        class="map-frame"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
        tabIndex={0}
        aria-label="Rooms and exits"
        aria-describedby={`${id}here ${id}keys`}
        onKeyDown={(event) => pressKey(map, event)}
      >
        <Canvas map={map} />
      </div>
      <Whereabouts map={map} id={`${id}here`} />
      <p id={`${id}keys`} hidden>
        {KEYS_EXPLAINED.map(([keys, effect]) => `${keys}: ${effect}.`).join(" ")}
      </p>
      <RoomBar map={map} />
      <LevelSwitcher map={map} />
      <ZoomControls map={map} />
      {plan && <PlanPopover map={map} plan={plan} />}
    </div>
  );
}

/** Reads out the room or the exit that the map is on. */
function Whereabouts({ map, id }: { map: MapState; id: string }): JSX.Element {
  const [chart, here, exit] = [map.chart.value, map.here.value, map.exit.value];
  const ofRoom = here
    ? describeRoom(chart, here)
    : "This area has no rooms yet. Make one with “New…” in the outline.";
  return (
    <p id={id} class={here ? "unseen" : "map-empty hint"} aria-live="polite">
      {exit ? `Exit ${describeExit(chart, exit)}.` : ofRoom}
    </p>
  );
}

function attach(map: MapState, frame: HTMLElement): () => void {
  const measure = (): void => map.camera.resize([frame.clientWidth, frame.clientHeight]);
  const observer = new ResizeObserver(measure);
  observer.observe(frame);
  measure();
  const stops = [map.open(), listenToPointers(frame, map), () => observer.disconnect()];
  return () => {
    for (const stop of stops) stop();
  };
}
