import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Glyph } from "../../ui/glyph.tsx";
import type { MapState } from "../state/map-state.ts";
import { at } from "./placing.ts";

/** Who is where, outside the zoom so that it keeps its size. From afar it also has what the cards would say. */
export function Pins({ map }: { map: MapState }): JSX.Element {
  const { editor, camera } = map;
  const unsaved = useComputed(() => Object.keys(editor.unsaved.all.value).join(" ")).value;
  const isFar = camera.detail.value === "shapes";
  const { rooms } = map.chart.value;
  const pins = new Map<string, ComponentChildren[]>();
  const pin = (
    key: string | undefined,
    sort: string,
    title: string,
    face?: ComponentChildren,
  ): void => {
    if (!key) return;
    const mark = (
      <span class="map-pin" data-pin={sort} title={title}>
        {face}
      </span>
    );
    pins.set(key, [...(pins.get(key) ?? []), mark]);
  };
  pin(editor.feed.me.value?.room.key, "me", "You stand here", <Glyph name="person" />);
  for (const { name, at: key } of editor.feed.colleagues.value)
    pin(key, "colleague", `${name} has this open`, [...name][0]);
  if (isFar) {
    pin(map.start.value, "start", "New players start here", <Glyph name="start" />);
    for (const key of unsaved.split(" "))
      pin(key, "unsaved", "Has changes that are not stored yet");
    const hovered = rooms.get(map.hovered.value ?? "");
    pin(hovered?.key, "name", "", hovered?.name);
  }
  const zoom = camera.zoom.value;
  return (
    <div>
      {[...pins].map(([key, marks]) => {
        const room = rooms.get(key);
        if (room?.at[2] !== map.level.value) return null;
        const style = at([(room.box[0] + 20) * zoom, (room.box[1] + 6) * zoom]);
        return (
          <span key={key} class="map-pins" style={style}>
            <span>{marks}</span>
          </span>
        );
      })}
    </div>
  );
}
