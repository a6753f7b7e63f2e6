import { type Direction, isDirection } from "hearthwild/protocol";
import { cellAt, overlaps, type Point, plus } from "../chart/geometry.ts";
import { type Exit, passageOf, type Room } from "../chart/rooms.ts";
import { planOfDrag, planOfHandle } from "../state/drag.ts";
import type { MapState } from "../state/map-state.ts";

const UNLINK_KEYS = ["Delete", "Backspace"];

/** What a pointer does between going down and coming up. Points are on screen. */
export interface Gesture {
  click?(): void;
  move(to: Point, from: Point): void;
  drop?(): void;
}

export function roomInCell({ camera, chart, level }: MapState, onScreen: Point): Room | undefined {
  return chart.value.roomAt(cellAt(camera.toMap(onScreen), level.value));
}

/** Dragging from a room or a handle digs or links. Dragging anything else pans. */
export function gestureFor(map: MapState, event: PointerEvent, start: Point): Gesture {
  const { camera, planner } = map;
  const chart = map.chart.value;
  const move = (to: Point, from: Point): void => camera.panBy(plus(to, from, -1));
  if (event.button !== 0) return { move };
  const pressed = (event.target as Element).closest<HTMLElement>(
    "[data-handle], [data-beyond], [data-exit], [data-line]",
  );
  const { handle, from = "", beyond, exit: id, line } = pressed?.dataset ?? {};

  const owner = chart.rooms.get(from);
  if (owner && isDirection(handle))
    return {
      ...reaching(map, owner, handle),
      click: () => planner.begin(planOfHandle(chart, owner, handle)),
    };
  const exit = chart.exit(beyond ?? id ?? line ?? "");
  if (exit && beyond) return { move, click: () => map.goThrough(exit) };
  if (exit) return { move, click: () => clickExit(map, exit) };

  const [room, point] = [roomInCell(map, start), camera.toMap(start)];
  const isTiny = camera.detail.value === "shapes";
  if (!room || !(isTiny || overlaps(room.box, [...point, ...point])))
    return { move, click: () => planner.cancelUnlessTyped() };
  const click = (): void => {
    planner.cancelUnlessTyped();
    map.pick(room);
  };
  // A finger, or a pointer among tiny rooms, could hardly find the gaps to pan by.
  if (isTiny || event.pointerType === "touch") return { move, click };
  return { ...reaching(map, room), click };
}

/** The form takes the focus, but a Delete that comes next is still meant for the exit. */
function clickExit(map: MapState, exit: Exit): void {
  map.openExit(exit);
  const waiting = new AbortController();
  const options = { signal: waiting.signal, capture: true };
  const press = (event: KeyboardEvent): void => {
    waiting.abort();
    const isMeant = UNLINK_KEYS.includes(event.key) && event.target instanceof HTMLButtonElement;
    if (!isMeant || map.passage.value !== passageOf(exit.way)) return;
    event.stopPropagation();
    map.focus();
    void map.unlink(exit);
  };
  addEventListener("keydown", press, options);
  for (const type of ["pointerdown", "input"])
    addEventListener(type, () => waiting.abort(), options);
}

function reaching(
  { camera, chart, drag, planner }: MapState,
  { key }: Room,
  handle?: Direction,
): Gesture {
  return {
    move(to) {
      // A colleague may change the rooms during the drag.
      const [from, point] = [chart.value.rooms.get(key), camera.toMap(to)];
      drag.value = from && { from, point, plan: planOfDrag(chart.value, from, handle, point) };
    },
    drop() {
      const plan = drag.value?.plan;
      if (plan) planner.begin(plan);
    },
  };
}
