import { BEARINGS, isDirection } from "hearthwild/protocol";
import type { JSX } from "preact";
import { Glyph } from "../../ui/glyph.tsx";
import { type Exit, keyBeyond } from "../chart/rooms.ts";
import { describeExit } from "../chart/words.ts";
import type { MapState } from "../state/map-state.ts";

/** What can be done with the room that the map is on, and with each of its exits. */
export function RoomBar({ map }: { map: MapState }): JSX.Element | null {
  const [from, chosen] = [map.here.value, map.exit.value];
  if (!from) return null;
  const onChosen = (label: string, act: (exit: Exit) => void): JSX.Element => (
    <button
      type="button"
      class="quiet"
      onClick={() => {
        map.focus();
        if (chosen) act(chosen);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="map-bar map-tools">
      <button
        type="button"
        class="quiet"
        title="Dig a new room (D)"
        onClick={() => map.propose("dig")}
      >
        <Glyph name="plus" />
        Dig…
      </button>
      <button
        type="button"
        class="quiet"
        title="Link to a room (L)"
        onClick={() => map.propose("link")}
      >
        <Glyph name="link" />
        Link…
      </button>
      {from.ways.length > 0 && <span class="map-divider" />}
      <div class="map-ways">
        {from.ways.map((way) => (
          <button
            key={way.direction}
            type="button"
            class="quiet map-way"
            aria-label={`Exit ${way.direction}`}
            aria-pressed={way === chosen?.way}
            title={describeExit(map.chart.value, { from, way })}
            onClick={() => map.openExit({ from, way })}
          >
            <span>
              {isDirection(way.direction)
                ? BEARINGS[way.direction].short.toUpperCase()
                : way.direction}
            </span>
          </button>
        ))}
      </div>
      {chosen && <span class="map-divider" />}
      <div class="map-deeds">
        {chosen && keyBeyond(chosen.way) && onChosen("Go through", (exit) => map.goThrough(exit))}
        {chosen && onChosen("Unlink", (exit) => void map.unlink(exit))}
      </div>
    </div>
  );
}
