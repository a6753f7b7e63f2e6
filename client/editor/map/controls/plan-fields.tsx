import { DIRECTIONS } from "hearthwild/protocol";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { ReferencePicker } from "../../search/reference-picker.tsx";
import type { MapState } from "../state/map-state.ts";
import { hasWay, type Plan, usualBack } from "../state/plan.ts";

export function PlanFields({ map, plan }: { map: MapState; plan: Plan }): JSX.Element {
  const id = useId();
  const { planner } = map;
  const from = map.chart.value.rooms.get(plan.from);
  const text = (
    field: "roomName" | "exitName" | "back",
    label: string,
    hint: string,
  ): JSX.Element => (
    <div key={field}>
      <label for={id + field}>{label}</label>
      <input
        id={id + field}
        class="input"
        name={field}
        autocomplete="off"
        placeholder={hint}
        value={plan[field] ?? ""}
        onInput={({ currentTarget }) => planner.change({ [field]: currentTarget.value })}
      />
    </div>
  );
  const asksBack = plan.act === "link" || plan.direction === "" || !!plan.back;
  return (
    <>
      {plan.act === "dig" ? (
        text("roomName", "New room", "The Old Well")
      ) : (
        <div>
          <label for={`${id}to`}>Link to</label>
          <ReferencePicker
            id={`${id}to`}
            type="room"
            value={plan.to ?? ""}
            placeholder="A room in any area"
            onChange={(to) => planner.change({ to })}
          />
        </div>
      )}
      <div class="map-pair">
        <div>
          <label for={`${id}way`}>Direction</label>
          <select
            id={`${id}way`}
            class="input"
            value={plan.direction}
            onChange={({ currentTarget }) =>
              planner.change({ direction: currentTarget.value, reach: undefined })
            }
          >
            {DIRECTIONS.map((way) => (
              <option key={way} value={way} disabled={from && hasWay(from, way)}>
                {way}
              </option>
            ))}
            <option value="">by a name…</option>
          </select>
        </div>
        <label class="map-check">
          <input
            type="checkbox"
            checked={plan.isOneWay === true}
            onChange={({ currentTarget }) => planner.change({ isOneWay: currentTarget.checked })}
          />
          One-way
        </label>
      </div>
      {asksBack && (
        <div class="map-pair">
          {plan.direction === "" && text("exitName", "Exit name", "gangplank")}
          {!plan.isOneWay && text("back", "Way back", usualBack(plan) ?? "none")}
        </div>
      )}
    </>
  );
}
