import { areaIn, type Problem, type Spot } from "../../engine/compiler/definitions.ts";
import { placementOf } from "../../engine/kinds/specs.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import type { RoomSpec } from "../blueprint/specs.ts";

/** An `id` says which Thing a placement is, so within an area no two lines may share one. */
export function duplicateIds(blueprint: Blueprint, area: string): Problem[] {
  const seen = new Map<string, Spot>();
  const problems: Problem[] = [];
  const visit = (room: string, { contents }: RoomSpec, path: Spot["path"]): void =>
    contents?.forEach((spec, index) => {
      const [placement, at] = [placementOf(spec), [...path, "contents", index]];
      visit(room, { contents: placement.contents }, at);
      if (placement.id === undefined) return;
      const name = `${areaIn(room)}/${placement.id}`;
      const [spot, other] = [{ definition: `room:${room}`, path: [...at, "id"] }, seen.get(name)];
      const message = `Two placements of this area have the id "${placement.id}". Change one.`;
      if (other) problems.push({ ...spot, other, message });
      else seen.set(name, spot);
    });
  for (const room of blueprint.roomsIn(area)) visit(room, blueprint.room(room) ?? {}, []);
  return problems;
}
