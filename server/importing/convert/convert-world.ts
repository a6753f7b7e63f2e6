import { flagFor } from "../../circle/facts/facts.ts";
import { Zones } from "../../circle/numbers/zones.ts";
import { DgScripts } from "../../circle/scripts/core/definition.ts";
import { formatFindings } from "../../content/finding.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { CircleWorld } from "../read/circle-world.ts";
import type { Ledger } from "../read/ledger.ts";
import type { CircleZone } from "../read/zone.ts";
import { withColoursDeclared } from "./colours.ts";
import { commonDefinitions } from "./common-area.ts";
import { Conversion, clamp, type Yaml } from "./conversion.ts";
import type { Named, ZoneArea } from "./key-directory.ts";
import { MAGIC_FLAGS } from "./magic.ts";
import { convertMobile } from "./mobiles.ts";
import { convertObject } from "./objects.ts";
import { convertProcedures } from "./procedures.ts";
import { convertQuests } from "./quests.ts";
import { FirstReset } from "./resets.ts";
import { convertRoom } from "./rooms.ts";
import { convertScript } from "./scripts.ts";
import { convertShops } from "./shops.ts";
import { startRoom } from "./start-room.ts";
import { areasThatScriptsLeadTo } from "./ways-in.ts";

export interface ConvertedFile {
  readonly path: string;
  readonly header: Yaml;
  readonly sections?: Yaml;
  readonly remark?: string;
}

const FAULTS_SHOWN = 10;

/** A folder for each zone, and one file for what they share. */
export function convertWorld(world: CircleWorld, ledger: Ledger): ConvertedFile[] {
  const conversion = new Conversion(world, ledger);
  const { directory } = conversion;
  const start = directory.entry(startRoom(world) ?? refuseWithoutRooms(ledger));
  for (const table of ["zones", "rooms", "mobiles", "objects", "scripts"] as const)
    ledger.count(table, world[table].size);
  const shops = convertShops(conversion);
  ledger.count("shops", shops.size);
  const stocked = new Set([...shops.values()].flatMap(({ stock }) => stock));
  const quests = convertQuests(conversion);
  const reset = new FirstReset(conversion);
  const procedures = convertProcedures(conversion, [...shops.keys()]);
  const ledTo = areasThatScriptsLeadTo(conversion);
  // Only tbaMUD says which zones are for players, and a world may make no use of that.
  const hasGrid = [...world.zones.values()].some(({ flags }) => flags.includes("GRID"));

  const filesOf = <T extends Named>(
    name: string,
    section: string,
    records: ReadonlyMap<number, T>,
    convert: (record: T) => Yaml,
  ): ConvertedFile[] => {
    const byArea = new Map<ZoneArea, Record<string, Yaml>>();
    for (const record of records.values()) {
      const { area, key } = directory.entry(record);
      byArea.set(
        area,
        Object.assign(byArea.get(area) ?? {}, { [key]: withColoursDeclared(convert(record)) }),
      );
    }
    return [...byArea].map(([{ key }, definitions]) => ({
      path: `${key}/${name}.yaml`,
      header: { area: key },
      sections: { [section]: definitions },
    }));
  };

  return [
    { path: "circle.yaml", header: { area: "circle" }, sections: commonDefinitions() },
    procedures,
    ...[...directory.areas.values()].map((area) =>
      zoneFile(area, ledger, hasGrid, {
        start: area === start.area ? start.key : undefined,
        otherWaysIn: ledTo.has(area) || undefined,
      }),
    ),
    ...filesOf("rooms", "rooms", world.rooms, (room) =>
      convertRoom(conversion, room, reset, shops),
    ),
    ...filesOf("mobiles", "kinds", world.mobiles, (mobile) =>
      convertMobile(conversion, mobile, {
        shop: shops.get(mobile),
        isArmed: reset.armed.has(mobile),
      }),
    ),
    ...filesOf("objects", "kinds", world.objects, (object) =>
      convertObject(conversion, object, stocked.has(object)),
    ),
    ...filesOf("scripts", DgScripts.section, world.scripts, (script) =>
      convertScript(conversion, script),
    ),
    ...filesOf("quests", "quests", quests.records, quests.convert),
  ];
}

function refuseWithoutRooms(ledger: Ledger): never {
  throw new SetupError(
    "NO_ROOMS",
    [
      ...formatFindings(ledger.faults).slice(0, FAULTS_SHOWN),
      "No room could be read, so nothing was written.",
    ].join("\n"),
    "Check the files that wld/index lists, and --encoding.",
  );
}

function listingOf({ name, levels }: CircleZone): Yaml | undefined {
  const [min, max] = levels.map((level) => (level > 0 ? clamp(level, 0) : undefined));
  return name ? { name, min, max } : undefined;
}

function zoneFile(
  { key, number, zone }: ZoneArea,
  ledger: Ledger,
  hasGrid: boolean,
  ways: Yaml,
): ConvertedFile {
  const path = `${key}/zone.yaml`;
  const { bottom: first = number * 100, top: last = first + 99 } = zone ?? {};
  const listed = zone && (!hasGrid || zone.flags.includes("GRID")) ? listingOf(zone) : undefined;
  const vnums = { number, first: clamp(first, 0), last: clamp(last, 0), listed };
  const sections = { [Zones.section]: { vnums } };
  if (!zone) return { path, header: { area: key, ...ways }, sections };
  const { at, name, builders, minutes, mode } = zone;
  const kept = zone.flags.filter((flag) => MAGIC_FLAGS.includes(flag));
  ledger.omitEach(
    "Zones: flags",
    at,
    zone.flags.filter((flag) => !kept.includes(flag) && flag !== "GRID"),
  );
  if (!listed && zone.levels.some((level) => level > 0))
    ledger.omit("Zones: level ranges of those that `areas` does not list", at, name);
  const reset = { every: `${clamp(minutes, 1)}m`, whenEmpty: mode === 1 };
  return {
    path,
    sections,
    remark: builders && `Built by ${builders}`,
    header: {
      area: key,
      name: name || undefined,
      ...ways,
      flags: kept.length > 0 ? kept.map(flagFor) : undefined,
      reset: mode === 0 ? undefined : reset,
    },
  };
}
