import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createRef } from "preact";
import type { Spot } from "../../../../shared/editor/values.ts";
import type { Editor } from "../../state/editor.ts";
import type { OpenArea } from "../../state/open-area.ts";
import { unlink } from "../../state/unlink.ts";
import { referenceFrom } from "../../values/keys.ts";
import { startsWith } from "../../values/paths.ts";
import { Chart } from "../chart/chart.ts";
import type { Point } from "../chart/geometry.ts";
import { type Exit, idOf, keyBeyond, passageOf, type Room } from "../chart/rooms.ts";
import { Camera } from "./camera.ts";
import { planOfButton } from "./drag.ts";
import type { Plan } from "./plan.ts";
import { Planner } from "./planner.ts";

/** An area that would be smaller than this if it were fitted opens around its selected room. */
const READABLE_ZOOM = 0.85;

/** What the map of one area shows, and what can be done on it. */
export class MapState {
  readonly editor: Editor;
  readonly area: OpenArea;
  readonly camera = new Camera();
  readonly frame = createRef<HTMLDivElement>();
  readonly planner: Planner;
  readonly chart = computed((): Chart => {
    const { definitions, ways } = this.area;
    this.#chart = new Chart(definitions.value, ways.value, this.#chart, this.planner.digs);
    return this.#chart;
  });
  readonly level = computed(() => {
    const [{ levels }, wanted] = [this.chart.value, this.#level.value];
    return levels.includes(wanted) ? wanted : (this.here.value?.at[2] ?? 0);
  });
  /** The room that keys and buttons act on: the one that was last selected. */
  readonly here = computed((): Room | undefined => {
    const { rooms } = this.chart.value;
    const keys = [...this.#visited.value, this.editor.feed.me.peek()?.room.key ?? ""];
    const known = keys.map((key) => rooms.get(key)).find(Boolean);
    const all = known ? [] : [...rooms.values()];
    return known ?? all.find(({ ways }) => ways.length > 0) ?? all[0];
  });
  /** The exit that the keyboard is on, or else the one that is selected. */
  readonly exit = computed(() => {
    const [chart, from, spot] = [this.chart.value, this.here.value, this.editor.selection.value];
    const way = from?.ways.find(({ spots }) =>
      spots.some(({ key, path }) => key === spot?.key && startsWith(spot.path, path)),
    );
    return chart.exit(this.#pointed.value) ?? (from && way && { from, way });
  });
  readonly passage = computed(() => this.exit.value && passageOf(this.exit.value.way));
  /** The key of the room that new players start in. */
  readonly start = computed(() => {
    const { key, definitions } = this.area;
    const start = definitions.value.get(`area:${key}`)?.start;
    return start ? `room:${key}/${referenceFrom(key, String(start))}` : undefined;
  });
  /** The key of the room under the pointer. */
  readonly hovered = signal<string | undefined>(undefined);
  readonly drag = signal<{ from: Room; point: Point; plan?: Plan } | undefined>(undefined);
  /** The latest first. The one before takes over when a dig is undone. */
  readonly #visited = signal<readonly string[]>([]);
  readonly #pointed = signal("");
  readonly #level = signal(0);
  #chart: Chart | undefined;
  /** The selection that the map has last moved to, or has made itself. */
  #followed: Spot | undefined;
  #isUnlinking = false;

  constructor(editor: Editor, area: OpenArea) {
    this.editor = editor;
    this.area = area;
    this.planner = new Planner(editor, area.key);
  }

  /** Once the camera has a size. It follows the selection until what it returns is called. */
  open(): () => void {
    const stop = effect(() => {
      const spot = this.editor.selection.value;
      const room = this.chart.value.rooms.get(spot?.key ?? "");
      if (spot !== this.#followed) untracked(() => this.#follow(spot, room));
    });
    this.#level.value = this.here.value?.at[2] ?? 0;
    this.fit();
    if (this.camera.zoom.value < READABLE_ZOOM)
      this.camera.centreOn(this.here.value?.centre ?? [0, 0], READABLE_ZOOM);
    return stop;
  }

  /** Takes the focus from a control that is about to go. */
  focus(): void {
    this.frame.current?.focus();
  }

  fit(): void {
    this.camera.fit(this.chart.value.level(this.level.value).box);
  }

  /** The camera stays, unless it would then show nothing. */
  showLevel(level: number): void {
    this.#level.value = level;
    const middle = this.camera.middle();
    const distance = ({ centre: [x, y] }: Room): number => Math.hypot(x - middle[0], y - middle[1]);
    const { rooms } = this.chart.value.level(level);
    const [nearest] = rooms.toSorted((one, other) => distance(one) - distance(other));
    if (nearest) this.camera.reveal(nearest.centre);
  }

  /** Selects what the builder has pressed, so the map must not move under their hand. */
  pick(room: Room, { key, path }: Spot = { key: room.key, path: [] }): void {
    batch(() => {
      this.editor.select(key, path);
      this.#followed = this.editor.selection.peek();
      this.#visit(room);
    });
  }

  /** Shows its door and key in the form. */
  openExit({ from, way }: Exit): void {
    const [spot] = way.spots;
    if (spot) this.#whenAllowed(spot.key, () => this.pick(from, spot));
  }

  /** Moves on among the exits of the room, and leaves the form and the focus alone. */
  pointAtNextExit(step: 1 | -1): void {
    const [from, exit] = [this.here.value, this.exit.value];
    const index = exit ? exit.from.ways.indexOf(exit.way) : -1;
    const way = from?.ways.at(index < 0 ? Math.min(step, 0) : (index + step) % from.ways.length);
    if (from && way) this.#pointed.value = idOf({ from, way });
  }

  goThrough({ way }: Exit): void {
    const key = keyBeyond(way);
    if (key) this.#whenAllowed(key, () => this.editor.select(key));
    else this.editor.notices.warn("The frontier makes its own rooms, so there is none to open.");
  }

  async unlink({ from, way }: Exit): Promise<void> {
    if (this.#isUnlinking) return;
    this.#isUnlinking = true;
    const isGone = await unlink(this.editor, way).finally(() => (this.#isUnlinking = false));
    if (isGone && this.here.value?.key === from.key) this.pick(from);
  }

  propose(act: Plan["act"], direction?: string): void {
    const from = this.here.value;
    if (!from) return;
    this.#show(from);
    const plan = planOfButton(this.chart.value, from, act);
    this.planner.begin({ ...plan, direction: direction ?? plan.direction });
  }

  /** Selecting a room of an area that is not theirs would close this one for nothing. */
  #whenAllowed(key: string, open: () => void): void {
    const { api, notices } = this.editor;
    if (this.chart.value.rooms.has(key)) open();
    else api.call("read", { key }).then(open, (error: Error) => notices.fail(error.message));
  }

  #follow(spot: Spot | undefined, room: Room | undefined): void {
    this.#pointed.value = "";
    // A room that is new may reach the chart after it is selected.
    if (!room) return;
    this.#followed = spot;
    this.#visit(room);
    this.#show(room);
  }

  #visit({ key }: Room): void {
    const [last = key] = this.#visited.peek();
    this.#pointed.value = "";
    if (key !== this.#visited.peek()[0]) this.#visited.value = [key, last];
  }

  #show({ at, centre }: Room): void {
    this.#level.value = at[2];
    this.camera.reveal(centre);
  }
}
