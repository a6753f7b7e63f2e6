import { useComputed, useSignal } from "@preact/signals";
import type { ExitView } from "hearthwild/protocol";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { layOut } from "../atlas/layout.ts";
import { type Goal, Walk } from "../atlas/walk.ts";
import type { Client } from "../state/client.ts";
import { IconButton } from "../theme/icon.tsx";
import { say } from "../words/say.ts";
import { CELL, type Point, project } from "./geometry.ts";
import { pressMapKey } from "./map-keys.ts";
import { MapLevel } from "./map-level.tsx";
import { MarkButtons } from "./map-marks.tsx";
import { useCamera } from "./use-camera.ts";

export function MapView({ client }: { client: Client }): JSX.Element {
  const { frame, size, zoom, pan, zoomBy } = useCamera();
  const { graph, here, centre, layout } = useComputed(() => {
    const graph = client.atlas.graph.value;
    const here = graph.rooms.get(client.atlas.here.value ?? "");
    // In the dark the map stays where it was, and marks no room.
    const centre = graph.rooms.get(client.atlas.lastSeen.value ?? "");
    return { graph, here, centre, layout: centre && layOut(graph, centre) };
  }).value;
  const climb = useSignal(0);
  const recentre = (): void => {
    pan.value = undefined;
    climb.value = 0;
  };
  useLayoutEffect(recentre, [centre?.id]);

  const origin = (centre && layout?.get(centre)) ?? [0, 0, 0];
  const level = origin[2] + climb.value;
  const levels = new Set(Array.from(layout?.values() ?? [], ([, , z]) => z));
  const [width, height] = size.value;
  const x = project(origin)[0] - (pan.value?.[0] ?? 0);
  const y = project(origin)[1] - (pan.value?.[1] ?? 0);
  const inView = (point: Point): boolean =>
    Math.abs(point[0] - x) < width / 2 / zoom.value + CELL &&
    Math.abs(point[1] - y) < height / 2 / zoom.value + CELL;

  const marks = client.atlas.marks.value;
  const walk = (room: Goal["room"], onward?: ExitView): void => {
    const warn = (text: string): void => client.transcript.note(text, "warning");
    const plan = new Walk(client.atlas, { room, onward: onward?.direction }, warn);
    if (room.id === here?.id && !onward && !client.queue.isMoving) client.run("look");
    else client.controls.walk(`${room.id} ${onward?.direction}`, () => plan.next());
  };

  return (
    <div class="map">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
      <svg
        ref={frame}
        role="group"
        aria-label={say("map.title")}
        onKeyDown={(event) => pressMapKey(event, event.currentTarget)}
      >
        <g transform={`translate(${width / 2} ${height / 2}) scale(${zoom.value})`}>
          <g class={pan.value ? undefined : "glide"} style={{ translate: `${-x}px ${-y}px` }}>
            {centre && layout && (
              <MapLevel
                graph={graph}
                layout={layout}
                here={here}
                centre={centre}
                marks={marks}
                level={level}
                inView={inView}
                onChoose={walk}
              />
            )}
          </g>
        </g>
      </svg>
      <MarkButtons marks={marks} onChoose={({ room, name }) => walk({ id: room, name })} />
      <div class="map-tools zoom">
        {(pan.value || climb.value !== 0) && (
          <IconButton icon="target" label={say("map.centre")} onClick={recentre} />
        )}
        <IconButton icon="minus" label={say("map.zoomOut")} onClick={() => zoomBy(1 / 1.4)} />
        <IconButton icon="plus" label={say("map.zoomIn")} onClick={() => zoomBy(1.4)} />
      </div>
      {levels.size > 1 && (
        <div class="map-tools levels">
          <IconButton
            icon="down"
            label={say("map.levelBelow")}
            disabled={level <= Math.min(...levels)}
            onClick={() => climb.value--}
          />
          <span>{say("map.level", { level })}</span>
          <IconButton
            icon="up"
            label={say("map.levelAbove")}
            disabled={level >= Math.max(...levels)}
            onClick={() => climb.value++}
          />
        </div>
      )}
    </div>
  );
}
