/** Paths for `Glyph`. */
export const GLYPHS = {
  placed: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  script: "M13 3L5 14h6l-1 7 8-11h-6z",
  start: "M6 21V4h12l-3 4.5 3 4.5H6",
  person: "M12 4a3.5 3.5 0 1 0 .01 0M5 20a7 6 0 0 1 14 0",
  open: "M4 21h16M18 21V4h-5M6 21V5l7-2v18",
  closed: "M4 21h16M7 21V4h10v17M14 12v1",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  plus: "M6 12h12M12 6v12",
  loop: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4v5h5",
  away: "M7 17L17 7M9 7h8v8",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
};
