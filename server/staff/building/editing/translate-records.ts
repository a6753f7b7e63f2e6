import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { Listen, PayloadOf } from "../../../engine/core/events.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { setRecord } from "../../../features/blueprint/layers.ts";
import { Translated } from "../../../features/renames/translate-stored.ts";
import type { Change } from "./changes.ts";
import { UndoRecords } from "./history.ts";
import { Keepers } from "./ownership.ts";
import { VouchedCode } from "./vouched-code.ts";

/** Takes builders' histories and rights through each rename and upgrade. */
export function translateBuildersRecords(on: Listen): void {
  on(Translated, (event) => {
    const { world, translator } = event;
    for (const [key, record] of world.records(UndoRecords).entries()) {
      const { changes, rekeying } = record;
      setRecord(world, UndoRecords, key, {
        ...record,
        changes: changes.map((change) => translated(change, event)),
        // What it was called before is no definition, so that stays.
        ...(rekeying && {
          rekeying: { from: inNewArea(rekeying.from, event), to: translator.key(rekeying.to) },
        }),
      });
    }
    for (const [area, keepers] of world.records(Keepers).entries()) {
      const renamed = translator.id("area", area);
      if (renamed === area) continue;
      world.records(Keepers).set(area, undefined);
      world.records(Keepers).set(renamed, keepers);
    }
    for (const [key, { code, areas }] of world.records(VouchedCode).entries()) {
      const renamed = key.replace(/^[^/]*/, (home) => translator.id("area", home));
      if (renamed !== key) world.records(VouchedCode).set(key, undefined);
      setRecord(world, VouchedCode, renamed, {
        code,
        areas: areas.map((area) => translator.id("area", area)),
      });
    }
  });
}

type Event = PayloadOf<typeof Translated>;

function translated(
  { key, before, after, filed }: Change,
  { translator, translate }: Event,
): Change {
  const { type, id } = parseKey(key);
  const inNewNames = (value: JsonObject): JsonObject => {
    if (type !== "ways") return translate(type === "thing" ? `room:${id}` : key, value);
    const ways = Object.entries(value).map(([way, to]) => [way, translator.id("room", String(to))]);
    return Object.fromEntries(ways);
  };
  return {
    key: type === "keepers" ? `keepers:${translator.id("area", id)}` : translator.key(key),
    ...(before && { before: inNewNames(before) }),
    ...(after && { after: inNewNames(after) }),
    ...(filed && { filed: inNewNames(filed) }),
  };
}

function inNewArea(key: string, { translator }: Event): string {
  const { type, area = "", name } = parseKey(key);
  return type === "area" ? key : `${type}:${translator.id("area", area)}/${name}`;
}
