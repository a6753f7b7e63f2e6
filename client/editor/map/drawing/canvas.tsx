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

/** The picture. Screen readers are told of it by the map's live region. */
export function Canvas({ map }: { map: MapState }): JSX.Element {
  const [panned, zoomed] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // A pan only slides a layer that is painted already. The zoom is inside that, so text stays sharp.
  useLayoutEffect(
    () =>
      effect(() => {
        const [x, y] = map.camera.pan.value.map(Math.round);
        panned.current?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
        zoomed.current?.style.setProperty("transform", `scale(${map.camera.zoom.value})`);
      }),
    [map],
  );
  return (
    <div ref={panned} class="map-panned" aria-hidden="true">
      <div ref={zoomed} class="map-zoomed">
        <LevelDrawing map={map} />
        <Selection map={map} />
        <Pins map={map} />
        <Handles map={map} />
        <Ghost map={map} />
      </div>
    </div>
  );
}
