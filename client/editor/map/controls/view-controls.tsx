import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../../src/theme/icon.tsx";
import { GlyphButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ShortcutList } from "../../ui/shortcut-list.tsx";
import { KEYS_EXPLAINED, ZOOM_STEP } from "../input/keys.ts";
import type { MapState } from "../state/map-state.ts";

export function LevelSwitcher({ map }: { map: MapState }): JSX.Element | null {
  const [{ levels }, level] = [map.chart.value, map.level.value];
  if (levels.length < 2) return null;
  const step = (icon: "up" | "down", label: string, by: number): JSX.Element => {
    const next = levels[levels.indexOf(level) + by];
    const show = (): void => map.showLevel(next ?? level);
    return <IconButton icon={icon} label={label} disabled={next === undefined} onClick={show} />;
  };
  return (
    <div class="map-bar map-levels">
      {step("down", "Level below", 1)}
      <span aria-live="polite">Level {String(level).replace("-", "−")}</span>
      {step("up", "Level above", -1)}
    </div>
  );
}

export function ZoomControls({ map }: { map: MapState }): JSX.Element {
  const [isExplaining, setExplaining] = useState(false);
  const { camera } = map;
  return (
    <div class="map-bar map-zoom">
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <GlyphButton glyph="fit" label="Fit the map" onPress={() => map.fit()} />
      <GlyphButton glyph="keyboard" label="Map shortcuts" onPress={() => setExplaining(true)} />
      {isExplaining && (
        <Dialog title="Map shortcuts" onClose={() => setExplaining(false)}>
          <p class="hint">
            Drag from a room to an empty place to dig, or to another room to link. Drag the
            background or scroll to pan, and hold Ctrl to zoom.
          </p>
          <ShortcutList shortcuts={KEYS_EXPLAINED} />
        </Dialog>
      )}
    </div>
  );
}
