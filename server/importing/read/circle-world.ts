import type { CircleCode } from "./assignments.ts";
import type { Cursor } from "./cursor.ts";
import type { ListedFile } from "./index-files.ts";
import { type CircleMobile, readMobile } from "./mobile.ts";
import { type CircleObject, readObject } from "./object.ts";
import { type CircleQuest, readQuests } from "./quest.ts";
import { readRecords } from "./records.ts";
import { type CircleRoom, readRoom } from "./room.ts";
import { type CircleScript, readScript } from "./script.ts";
import { type CircleShop, shopFormat } from "./shop.ts";
import { type CircleZone, readZone } from "./zone.ts";

/** The records of a lib/world, by vnum, in the order of its indexes. */
export class CircleWorld {
  readonly zones = new Map<number, CircleZone>();
  readonly rooms = new Map<number, CircleRoom>();
  readonly mobiles = new Map<number, CircleMobile>();
  readonly objects = new Map<number, CircleObject>();
  readonly shops = new Map<number, CircleShop>();
  readonly scripts = new Map<number, CircleScript>();
  readonly quests = new Map<number, CircleQuest>();
  /** What its C code says, if that is at hand. */
  code: CircleCode | undefined;

  read(folder: ListedFile["folder"], cursor: Cursor): void {
    const readers: Record<typeof folder, () => void> = {
      zon: () => readRecords(cursor, { noun: "zone", read: readZone }, this.zones),
      wld: () => readRecords(cursor, { noun: "room", read: readRoom }, this.rooms),
      mob: () => readRecords(cursor, { noun: "mobile", read: readMobile }, this.mobiles),
      obj: () => readRecords(cursor, { noun: "object", read: readObject }, this.objects),
      shp: () => readRecords(cursor, shopFormat(cursor), this.shops),
      trg: () => readRecords(cursor, { noun: "script", read: readScript }, this.scripts),
      qst: () => readQuests(cursor, this.quests),
    };
    readers[folder]();
  }
}
