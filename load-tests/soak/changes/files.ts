import type { Source } from "../../../server/content/read-sources.ts";
import { chargesField } from "./deploy.ts";
import {
  at,
  isPresent,
  type Kind,
  type Line,
  type Model,
  type Place,
  RESET_TICKS,
  type Room,
  TOWN,
  WILDS,
  writtenLines,
} from "./model.ts";

/** One file for each area. JSON is YAML. */
export function filesOf(model: Model): Source[] {
  return model.areas.flatMap(({ key, was, name, isAway }, area) => {
    const section = <Entry extends Room | Kind>(
      entries: readonly Entry[],
      write: (model: Model, entry: Entry) => object,
    ): object =>
      Object.fromEntries(
        entries
          .filter((entry) => entry.area === area && !entry.isAway)
          .map((entry) => [
            entry.key,
            { was: entry.was, name: entry.name, ...write(model, entry) },
          ]),
      );
    const file = {
      ...{ area: key, was, name },
      start: area === TOWN ? at(model.rooms, 0).key : undefined,
      reset: area === WILDS ? { every: `${RESET_TICKS}s` } : undefined,
      kinds: section(model.kinds, writeKind),
      rooms: section(model.rooms, writeRoom),
    };
    return isAway ? [] : { file: `${name}.yaml`, text: JSON.stringify(file) };
  });
}

/** How one area's file names a room or a kind, if the files have it. */
function reference(model: Model, from: number, target: Room | Kind): string | undefined {
  if (!isPresent(model, target)) return undefined;
  return target.area === from ? target.key : `${at(model.areas, target.area).key}/${target.key}`;
}

function keyFor(model: Model, area: number): string | undefined {
  const key = model.kinds.find(({ sort }) => sort === "key");
  return key && reference(model, area, key);
}

function writeKind(model: Model, { sort, area, strength, isSolid }: Kind): object {
  const container = isSolid ? undefined : {};
  const wand = { [chargesField(model.code.version)]: strength, power: strength };
  const lockable = { key: keyFor(model, area) };
  return {
    key: { is: "item" },
    trinket: { is: "item", attributes: { weight: strength / 100 } },
    wand: { is: "item", behaviors: { [model.code.key]: wand } },
    pouch: { is: "item", behaviors: { container } },
    kit: { is: "item", behaviors: { container }, contents: [{ kind: "item", name: "a bead" }] },
    chest: { is: "fixture", behaviors: { container, lockable } },
    wanderer: { is: "npc", behaviors: { wandering: { chancePercent: strength * 2 } } },
  }[sort];
}

function writeRoom(model: Model, room: Room): object {
  const { area, description, exit } = room;
  const to = exit && reference(model, area, at(model.rooms, exit.to));
  const door = room.door && { locked: room.door === "locked", key: keyFor(model, area) };
  return {
    description,
    exits: exit && to ? { [exit.direction]: { to, door } } : undefined,
    contents: writeContents(model, area, { room: model.rooms.indexOf(room) }),
  };
}

function writeContents(model: Model, area: number, place: Place): object[] | undefined {
  const isHere = (line: Line): boolean => JSON.stringify(line.place) === JSON.stringify(place);
  const { key, version } = model.code;
  const contents = writtenLines(model)
    .filter(isHere)
    .map(({ mark, kind, name, id, count, charges }) => ({
      ...{ kind: reference(model, area, at(model.kinds, kind)), name, id },
      count: count > 1 ? count : undefined,
      behaviors: charges && { [key]: { [chargesField(version)]: charges } },
      contents: writeContents(model, area, { holder: mark }),
    }));
  return contents.length > 0 ? contents : undefined;
}
