import type { Direction } from "hearthwild/protocol";
import type { Shortcuts } from "../../ui/shortcut-list.tsx";
import type { Exit } from "../chart/rooms.ts";
import type { MapState } from "../state/map-state.ts";

export const ZOOM_STEP = 1.3;

/** Digits lie as on a number pad. */
const MOVES: Readonly<Record<string, Direction>> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  PageUp: "up",
  PageDown: "down",
  1: "southwest",
  2: "south",
  3: "southeast",
  4: "west",
  6: "east",
  7: "northwest",
  8: "north",
  9: "northeast",
};

const ACTIONS: Readonly<Record<string, (map: MapState, event: KeyboardEvent) => void>> = {
  d: (map) => map.propose("dig"),
  l: (map) => map.propose("link"),
  e: (map, { shiftKey }) => map.pointAtNextExit(shiftKey ? -1 : 1),
  n: (map, { shiftKey }) => selectNext(map, shiftKey ? -1 : 1),
  enter: onExit((map, exit) => map.openExit(exit)),
  g: onExit((map, exit) => map.goThrough(exit)),
  delete: onExit((map, exit) => void map.unlink(exit)),
  backspace: onExit((map, exit) => void map.unlink(exit)),
  escape: onExit((map, { from }) => map.pick(from)),
  "+": (map) => map.camera.zoomBy(ZOOM_STEP),
  "=": (map) => map.camera.zoomBy(ZOOM_STEP),
  "-": (map) => map.camera.zoomBy(1 / ZOOM_STEP),
  f: (map) => map.fit(),
};

export const KEYS_EXPLAINED: Shortcuts = [
  ["Arrows", "Move between rooms"],
  ["7 9 1 3", "Move on a diagonal"],
  ["Page Up, Page Down", "Move up or down"],
  ["N", "Next room, wherever it is"],
  ["D, or Shift and an arrow", "Dig a new room"],
  ["L", "Link to a room"],
  ["E", "Next exit of this room"],
  ["Enter", "Edit that exit"],
  ["G", "Go through it"],
  ["Delete", "Unlink it"],
  ["+ − F", "Zoom in, zoom out, fit"],
];

export function pressKey(map: MapState, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [direction, action] = [MOVES[event.key], ACTIONS[event.key.toLowerCase()]];
  if (!direction && !action) return;
  event.preventDefault();
  if (directionToDig(event)) map.propose("dig", direction);
  else if (direction) selectTowards(map, direction);
  else action?.(map, event);
}

/** Not by a digit, since on some keyboards those need Shift. */
export function directionToDig({ key, shiftKey }: KeyboardEvent): Direction | undefined {
  return shiftKey && key.length > 1 ? MOVES[key] : undefined;
}

function onExit(act: (map: MapState, exit: Exit) => void): (map: MapState) => void {
  return (map) => map.exit.value && act(map, map.exit.value);
}

function selectTowards({ chart, here, editor }: MapState, direction: Direction): void {
  const room = here.value && (chart.value.towards(here.value, direction) ?? here.value);
  if (room) editor.select(room.key);
}

function selectNext({ chart, here, editor }: MapState, step: 1 | -1): void {
  const keys = [...chart.value.rooms.keys()];
  const key = keys.at((keys.indexOf(here.value?.key ?? "") + step) % keys.length);
  if (key) editor.select(key);
}
