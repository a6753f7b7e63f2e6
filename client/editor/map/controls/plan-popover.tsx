import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EDGE_PIXELS, placeBeside } from "../chart/beside.ts";
import { type Box, boxAround, CELL, type Point, plus } from "../chart/geometry.ts";
import { endOf } from "../drawing/ghost.tsx";
import { directionToDig } from "../input/keys.ts";
import type { MapState } from "../state/map-state.ts";
import type { Plan } from "../state/plan.ts";
import { PlanFields } from "./plan-fields.tsx";

interface Props {
  readonly map: MapState;
  readonly plan: Plan;
}

/** Asks for the rest of a dig or a link, beside its ghost. */
export function PlanPopover({ map, plan }: Props): JSX.Element {
  const { planner, camera } = map;
  const form = useRef<HTMLFormElement>(null);
  const [chart, begun] = [map.chart.value, planner.begun.value];
  const from = chart.rooms.get(plan.from);
  const [width, height] = camera.size.value;
  const roomAt = (centre: Point = camera.middle()): Box =>
    boxAround([camera.toScreen(centre)], plus([0, 0], CELL, camera.zoom.value / 2.4));

  // It does not move as the direction is changed, since the pointer is then on it.
  useLayoutEffect(() => {
    if (!form.current) return;
    const { offsetWidth: wide, offsetHeight: tall, style } = form.current;
    const [source, end] = [roomAt(from?.centre), roomAt(endOf(plan, chart) ?? from?.centre)];
    const { corner, slide } = placeBeside(source, end, [wide, tall], [width, height]);
    style.left = `${corner[0]}px`;
    style.top = `${corner[1]}px`;
    if (slide) camera.panBy([slide, 0]);
  }, [begun, plan.from, width, height]);

  // What grows must stay inside the map.
  useLayoutEffect(() => {
    const element = form.current;
    const most = Math.max(EDGE_PIXELS, height - EDGE_PIXELS - (element?.offsetHeight ?? 0));
    if (element && element.offsetTop > most) element.style.top = `${most}px`;
  });

  useLayoutEffect(() => {
    const first = plan.act === "link" && plan.to ? "[name=exitName], [type=submit]" : "input";
    if (begun > 0) form.current?.querySelector<HTMLElement>(first)?.focus();
  }, [begun]);

  const close = (): void => {
    map.focus();
    planner.cancel();
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const isDone = await planner.carryOut(map.chart.value);
    const { activeElement } = document;
    const isLeft = activeElement === document.body || form.current?.contains(activeElement);
    if (isDone && isLeft && !planner.plan.value) map.focus();
  };
  const press = (event: KeyboardEvent): void => {
    const direction = directionToDig(event);
    if (direction) planner.digOn(direction);
    else if (event.key === "Escape" && !event.defaultPrevented) close();
  };
  return (
    <form
      ref={form}
      class="map-popover panel"
      aria-label={plan.act === "dig" ? "Digging" : "Linking"}
      onSubmit={submit}
      onKeyDown={press}
    >
      <p class="hint map-from">
        From <bdi>{from?.name ?? "a room that has been removed"}</bdi>
      </p>
      <PlanFields map={map} plan={plan} />
      {planner.fault.value && (
        <p class="fault" role="alert">
          {planner.fault.value}
        </p>
      )}
      <div class="map-actions">
        <button type="button" class="plain" onClick={close}>
          Cancel
        </button>
        <button type="submit" class="primary" aria-disabled={planner.isBusy.value || undefined}>
          {plan.act === "dig" ? "Dig room" : "Link rooms"}
        </button>
      </div>
    </form>
  );
}
