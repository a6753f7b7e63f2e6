import equal from "fast-deep-equal";
import { areaOfDefinition, type Definitions, parseKey } from "../../engine/compiler/definitions.ts";
import { candidatesFor } from "../../engine/compiler/references.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import {
  authoredValue,
  EditLayer,
  editedKeys,
  FormerFiles,
  FormerPlacements,
  Retired,
  setRecord,
} from "../blueprint/layers.ts";
import { placementsIn, serialsIn } from "../placements/by-serial.ts";
import { type Identities, identify, type RoomVersions } from "../placements/identify.ts";
import { bare, type Line } from "../placements/lines.ts";
import { newSerial } from "../placements/serials.ts";
import type { KindFacts } from "../placements/signs.ts";

/** The files, in which each room has a placement with a serial for each Thing. A serial is kept for as long as it can be. */
export function giveSerials(
  world: World,
  areas: readonly string[],
  files: Definitions,
  lookAlikes: Renames,
): { readonly files: Definitions; readonly identities: Identities } {
  const filed = fileLayerOf(world).inAreas(areas);
  const rooms = [...new Set([...files.keys(), ...filed.keys()])].filter(isRoom);
  const isUnchanged = (key: string): boolean =>
    files.has(key) &&
    filed.get(key) !== undefined &&
    equal(bare(files.get(key)), bare(filed.get(key)));
  const changed = new Set(rooms.filter((key) => !isUnchanged(key)));
  const versions = versionsOf(world, files, changed, lookAlikes);
  const others = changed.size > 0 ? [...rooms, ...roomsElsewhere(world, versions)] : [];
  const identities = identify(versions, {
    inUse: others.flatMap((key) =>
      changed.has(key) ? [] : serialsIn(filed.get(key) ?? fileLayerOf(world).get(key)),
    ),
    lookAlikes,
    kindOf: (line) => kindOf(world, files, line),
    newSerial: () => newSerial(world),
  });
  for (const [key, former] of identities.former)
    setRecord(world, FormerPlacements, key, former.contents && (former as JsonObject));

  const withSerials = [...files].map(([key, value]): [string, JsonObject] => {
    if (!isRoom(key) || !value.contents) return [key, value];
    const { contents } = identities.contents.get(key) ?? filed.get(key) ?? {};
    return [key, { ...value, contents } as JsonObject];
  });
  return { files: new Map(withSerials), identities };
}

/** The rooms that have changed, and the others of their areas that a placement may have come from. */
function versionsOf(
  world: World,
  files: Definitions,
  changed: ReadonlySet<string>,
  lookAlikes: Renames,
): RoomVersions[] {
  const formerFiles = world.records(FormerFiles).entries();
  const formerPlacements = world.records(FormerPlacements).entries();
  const areas = new Set([...changed].map((key) => parseKey(key).area));
  const sources = [...formerFiles.keys(), ...formerPlacements.keys()].filter(
    (key) => isRoom(key) && areas.has(parseKey(renamedKey(lookAlikes, key)).area),
  );
  return [...new Set([...changed, ...sources])].map((key) => {
    const lost = formerFiles.get(key);
    const isBack = changed.has(renamedKey(lookAlikes, key));
    const former = [
      ...(isBack ? [] : placementsIn(lost)),
      ...placementsIn(formerPlacements.get(key)),
    ];
    const edited = changed.has(key) ? world.records(EditLayer).get(key) : undefined;
    return {
      key,
      written: changed.has(key) ? files.get(key) : undefined,
      filed: isBack || changed.has(key) ? (fileLayerOf(world).get(key) ?? lost) : undefined,
      built: edited ?? undefined,
      former: { contents: former } as JsonObject,
    };
  });
}

/** The rooms of any area whose files may have a placement that these rooms have had. */
function roomsElsewhere(world: World, versions: readonly RoomVersions[]): string[] {
  const planned = versions.flatMap(({ key, filed, built, former }) =>
    [filed, built, former]
      .flatMap((holder) => serialsIn(holder as JsonObject))
      .flatMap((serial) => blueprintOf(world).roomWith(serial, areaOfDefinition(key)) ?? []),
  );
  return [...new Set([...planned.map((id) => `room:${id}`), ...editedKeys(world).filter(isRoom)])];
}

function kindOf(world: World, files: Definitions, { room, placement }: Line): KindFacts {
  for (const id of candidatesFor(room, placement.kind)) {
    const kind =
      files.get(`kind:${id}`) ??
      authoredValue(world, `kind:${id}`) ??
      world.records(Retired).get(`kind:${id}`);
    if (kind) return { id, name: kind.name?.toString() };
  }
  return { id: placement.kind };
}

function isRoom(key: string): boolean {
  return key.startsWith("room:");
}
