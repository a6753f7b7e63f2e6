import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapState } from "../state/map-state.ts";
import "./drawing.css";
import "./lines.css";
import { Ghost } from "./ghost.tsx";
import { Handles, Selection } from "./highlights.tsx";
import { LevelDrawing } from "./level-drawing.tsx";
import { Pins } from "./pins.tsx";

/** Both sides of a cell are a whole number of these. */
const DOT_SPACING = 28;

/** The picture. Screen readers are told of it by the map's live region. */
export function Canvas({ map }: { map: MapState }): JSX.Element {
  const [panned, zoomed] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // A pan only slides a layer that is painted already. With `will-change`, Chromium would paint
  // that at full size, and shrink it for each frame.
  useLayoutEffect(
    () =>
      effect(() => {
        const [x, y] = map.camera.pan.value.map(Math.round);
        panned.current?.style.setProperty("transform", `translate3d(${x}px, ${y}px, 0)`);
        zoomed.current?.style.setProperty("transform", `scale(${map.camera.zoom.value})`);
        // A new value restyles all inside, which is little only from afar.
        const hair = map.camera.detail.value === "shapes" ? 0.99 / map.camera.zoom.value : 2;
        zoomed.current?.style.setProperty("--map-hair", `${hair}px`);
      }),
    [map],
  );
  return (
    <div ref={panned} class="map-panned" aria-hidden="true">
      <Backdrop map={map} />
      <div ref={zoomed} class="map-zoomed">
        <LevelDrawing map={map} />
        <Selection map={map} />
        <Handles map={map} />
        <Ghost map={map} />
      </div>
      <Pins map={map} />
    </div>
  );
}

/** It is outside the zoom, so that its dots keep their size. */
function Backdrop({ map: { camera } }: { map: MapState }): JSX.Element {
  const zoom = camera.zoom.value;
  const [left, top, right, bottom] = camera.drawn.value;
  const pixels = (length: number): string => `${length * zoom}px`;
  const style = {
    left: pixels(left),
    top: pixels(top),
    width: pixels(right - left),
    height: pixels(bottom - top),
    backgroundSize: `${pixels(DOT_SPACING)} ${pixels(DOT_SPACING)}`,
  };
  return <div class="map-backdrop" data-detail={camera.detail.value} style={style} />;
}
