import type { JSX } from "preact";
import { Glyph } from "../../ui/glyph.tsx";
import type { Line } from "../chart/lines.ts";
import { idOf } from "../chart/rooms.ts";
import { describeExit } from "../chart/words.ts";
import type { MapState } from "../state/map-state.ts";
import { at } from "./placing.ts";

export function ExitLine({ line }: { line: Line }): JSX.Element {
  return (
    <g class="map-line" data-line={idOf(line)} data-named={line.label ? true : undefined}>
      <path class="map-reach" d={line.path} />
      <path d={line.path} />
      {line.way.isOneWay && <path class="map-arrow" d={line.arrow} />}
    </g>
  );
}

/** What sits on a line: its door and its name, and at its end the room that is elsewhere. */
export function ExitKnob({ map, line }: { map: MapState; line: Line }): JSX.Element {
  const { way, label, stub, back } = line;
  const chart = map.chart.value;
  const isLoop = chart.beyond(line) === line.from;
  return (
    <>
      <span
        class="map-piece map-knob"
        data-exit={idOf(line)}
        data-back={back && idOf(back)}
        data-door={way.door}
        title={describeExit(chart, line)}
        style={at(line.middle)}
      >
        {way.door && <Glyph name={way.door} />}
        {label && <span class="map-label">{label}</span>}
      </span>
      {stub && (
        <span
          class={`map-piece ${stub.isSmall ? "map-stair" : "map-stub"}`}
          data-beyond={idOf(line)}
          title={
            isLoop ? `The exit ${way.direction} leads back here` : `Go to ${chart.nameBeyond(line)}`
          }
          style={at(stub.centre)}
        >
          {!stub.isSmall && (
            <span class="map-name" dir="auto">
              {chart.nameBeyond(line)}
            </span>
          )}
          <Glyph name={isLoop ? "loop" : "away"} />
        </span>
      )}
    </>
  );
}
