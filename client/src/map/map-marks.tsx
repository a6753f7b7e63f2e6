import type { MarkView } from "hearthwild/protocol";
import type { JSX } from "preact";
import { say } from "../words/say.ts";
import { HALF_ROOM, type Point } from "./geometry.ts";
import "./map-marks.css";
import { pathOfMark } from "./mark-icons.ts";

const BADGE_STEP = 12;

/** A room's marks, along its upper edge. Its label says the same in words. */
export function MarkBadges({ marks, at }: { marks: readonly MarkView[]; at: Point }): JSX.Element {
  const icons = new Map(marks.map((mark) => [mark.icon, pathOfMark(mark)]));
  return (
    <g transform={`translate(${at[0] - HALF_ROOM} ${at[1] - HALF_ROOM})`}>
      {Array.from(icons, ([icon, path], index) => (
        <g
          key={icon}
          class="map-mark"
          data-mark={icon}
          transform={`translate(${index * BADGE_STEP})`}
        >
          <circle r={9} />
          <path d={path} />
        </g>
      ))}
    </g>
  );
}

interface Props {
  readonly marks: readonly MarkView[];
  readonly onChoose: (mark: MarkView) => void;
}

/** A button that walks to each mark, since its room may be out of view or on another level. */
export function MarkButtons({ marks, onChoose }: Props): JSX.Element | null {
  if (marks.length === 0) return null;
  return (
    <ul class="map-tools marks" aria-label={say("map.marks")}>
      {marks.map((mark) => {
        const label = say("map.mark", { label: mark.label, room: mark.name });
        return (
          <li key={`${mark.room} ${mark.label}`}>
            <button
              type="button"
              class="icon-button"
              aria-label={label}
              title={label}
              onClick={() => onChoose(mark)}
            >
              <svg
                class="icon map-mark"
                data-mark={mark.icon}
                viewBox="-8 -8 16 16"
                aria-hidden="true"
              >
                <path d={pathOfMark(mark)} />
              </svg>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
