import type { JSX } from "preact";

const RING = "M12 3a9 9 0 1 0 .01 0";
const WINDOW = "M6 5h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z";

const PATHS = {
  away: "M7 17L17 7M9 7h8v8",
  "bottom-panel": `${WINDOW}M4 14h16`,
  closed: "M4 21h16M7 21V4h10v17M14 12v1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dark: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  down: "M12 5v14M6 13l6 6 6-6",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  fold: "M9 6l6 6-6 6",
  history: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  keyboard:
    "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14h8",
  "left-panel": `${WINDOW}M9.5 5v14`,
  light:
    "M12 8.5a3.5 3.5 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  loop: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4v5h5",
  map: "M4 7l5-2 6 2 5-2v12l-5 2-6-2-5 2zM9 5v12M15 7v12",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  open: "M4 21h16M18 21V4h-5M6 21V5l7-2v18",
  person: "M12 4a3.5 3.5 0 1 0 .01 0M5 20a7 6 0 0 1 14 0",
  placed: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  plus: "M6 12h12M12 6v12",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  remove: "M7 7l10 10M17 7L7 17",
  rename: "M5 19l1-4L16 5l3 3L9 18z",
  "right-panel": `${WINDOW}M14.5 5v14`,
  script: "M13 3L5 14h6l-1 7 8-11h-6z",
  start: "M6 21V4h12l-3 4.5 3 4.5H6",
  tick: "M5 13l4 4 10-10",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  up: "M12 19V5M6 11l6-6 6 6",
  // Each tone has its own shape, so that colour alone tells nothing.
  good: `${RING}M8 12.5l3 3 5-6`,
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  bad: `${RING}M9 9l6 6M15 9l-6 6`,
  unknown: RING,
};

export type GlyphName = keyof typeof PATHS;

/** An icon of the editor's, drawn with the same strokes as the game page's. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
