import {
  type Holders,
  isProcedure,
  PROCEDURES,
  Procedures,
} from "../../circle/procedures/table/table.ts";
import type { Assignment } from "../read/assignments.ts";
import { type Conversion, unlessEmpty, type Yaml } from "./conversion.ts";
import type { ConvertedFile } from "./convert-world.ts";
import type { Named } from "./key-directory.ts";
import { donationRooms, STOCK_BOARDS, STOCK_DOORS, stockAssignments } from "./stock-procedures.ts";

export const PROCEDURES_FILE = "procedures.yaml";

const GUESSED = `There is no src/spec_assign.c beside lib, so ${PROCEDURES_FILE} has only the stock special procedures, for records that look like the stock ones.`;

const BOARD = "gen_board";
/** These come with the shop and quest files. */
const IMPLIED = ["shop_keeper", "questmaster"];
const LOWEST_IMMORTAL = 31;

const CLASSES: Readonly<Record<string, string>> = {
  CLASS_MAGIC_USER: "Magic User",
  CLASS_CLERIC: "Cleric",
  CLASS_THIEF: "Thief",
  CLASS_WARRIOR: "Warrior",
};

const EXPLANATION = `Which mobiles, objects and rooms have each of Circle's special procedures.
Edit it as you like. A change holds from the next @reload or start, and \`hearthwild check\` finds slips.
List each by its area and key, under mobiles, objects or rooms. To find a key, search the files for its vnum.

  procedures:
    bank: { objects: [town-30/teller-3034], rooms: [town-30/vault-3040] }

bank                        balance, deposit and withdraw work there
postmaster                  Parcels are handed in and collected there
guild                       practice works there
receptionist, cryogenicist  offer says that rent is free
pet_shops (rooms)           Sells the mobiles of the room whose vnum is next
dump (rooms)                Swallows what is dropped, and pays a little for it
donations (rooms)           Gets what players donate
guild_guard (mobiles)       Bars its doors: [{ room: AREA/KEY, direction: east, admits: [Thief] }]
cityguard, fido, janitor, magic_user, puff, snake, thief (mobiles)

Under boards, each has the objects that show it, and the lowest role that may read and write:
player, builder, moderator or admin. Its notes are stored under its key, so keep that.`;

type Holder = Assignment & { readonly record: Named; readonly key: string };

/** The table that stands for the assignments in a MUD's C code. */
export function convertProcedures(
  conversion: Conversion,
  keepers: readonly Named[],
): ConvertedFile {
  const holders = holdersIn(conversion);
  accountForRest(conversion, [...keepers, ...holders.map(({ record }) => record)]);
  const kept = holders.filter((holder) => isKept(conversion, holder));
  conversion.ledger.count("special procedures", kept.length);
  if (!conversion.world.code) conversion.ledger.cautions.push(GUESSED);

  const procedures: Record<string, Record<string, unknown[]>> = {};
  const boards: Record<string, Yaml> = {};
  for (const holder of kept) {
    const { procedure, holders, record, key } = holder;
    if (procedure === BOARD) {
      conversion.boards.add(record);
      boards[conversion.directory.entry(record).key] = boardFor(conversion, holder);
    } else
      procedures[procedure] = {
        ...procedures[procedure],
        [holders]: [...(procedures[procedure]?.[holders] ?? []), key],
      };
  }
  if (procedures.guild_guard) procedures.guild_guard.doors = doorsIn(conversion);
  return {
    path: PROCEDURES_FILE,
    remark: EXPLANATION,
    header: { area: "circle" },
    sections: { [Procedures.section]: procedures, boards },
  };
}

/** A record has one procedure, so the last that is assigned to it wins. */
function holdersIn(conversion: Conversion): Holder[] {
  const { world } = conversion;
  const holders = new Map<Named, Holder>();
  const assigned = world.code?.assignments ?? stockAssignments(world);
  for (const assignment of [...donationRooms(world), ...assigned]) {
    const { vnum, at } = assignment;
    const record = conversion.follow(assignment.holders, vnum, "special procedures", at);
    if (record) holders.set(record, { ...assignment, record, key: fullKey(conversion, record) });
  }
  return [...holders.values()];
}

function fullKey({ directory }: Conversion, record: Named): string {
  const { area, key } = directory.entry(record);
  return `${area.key}/${key}`;
}

function isKept({ ledger }: Conversion, { procedure, holders, at }: Holder): boolean {
  const fitting: readonly Holders[] = isProcedure(procedure) ? PROCEDURES[procedure] : [];
  if (fitting.includes(holders) || (procedure === BOARD && holders !== "rooms")) return true;
  if (!IMPLIED.includes(procedure))
    ledger.omitEach("Special procedures: those that we do not have", at, [procedure]);
  return false;
}

function accountForRest({ world, ledger }: Conversion, explained: readonly Named[]): void {
  for (const { name, at } of world.code?.elsewhere ?? [])
    ledger.omitEach("Special procedures: assigned in other C files", at, [name]);
  // With the code at hand, the flag adds nothing: many mobiles have it and no procedure.
  if (world.code) return;
  const known = new Set(explained);
  for (const mobile of world.mobiles.values())
    if (mobile.flags.includes("SPEC") && !known.has(mobile))
      ledger.omit("Special procedures: mobiles marked as having one", mobile.at, mobile.name);
}

function boardFor({ world }: Conversion, { vnum, key }: Holder): Yaml {
  const { read = "0", write = "0" } = world.code?.boards.get(vnum) ?? STOCK_BOARDS.get(vnum) ?? {};
  return { shownBy: key, read: roleOf(read), write: roleOf(write) };
}

/** A name that we do not know may be a high level, so it keeps players out. */
function roleOf(level: string): string {
  if (Number(level) < LOWEST_IMMORTAL) return "player";
  if (/IMPL/.test(level) || Number(level) > LOWEST_IMMORTAL + 2) return "admin";
  return /GOD|FREEZE/.test(level) || Number(level) > LOWEST_IMMORTAL ? "moderator" : "builder";
}

function doorsIn(conversion: Conversion): Yaml[] {
  const { code, rooms } = conversion.world;
  const doors = new Map<string, { room: string; direction: string; admits: string[] }>();
  for (const { room: vnum, direction, admits } of unlessEmpty(code?.doors ?? []) ?? STOCK_DOORS) {
    const room = rooms.get(vnum);
    if (!room) continue;
    const door = doors.get(`${vnum} ${direction}`) ?? {
      room: fullKey(conversion, room),
      direction,
      admits: [],
    };
    if (CLASSES[admits]) door.admits.push(CLASSES[admits]);
    doors.set(`${vnum} ${direction}`, door);
  }
  return [...doors.values()];
}
