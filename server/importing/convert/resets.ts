import { DIRECTIONS } from "../../circle/facts/directions.ts";
import { POSITIONS } from "../../circle/facts/slots.ts";
import type { CircleMobile } from "../read/mobile.ts";
import type { CircleObject } from "../read/object.ts";
import type { CircleReset } from "../read/reset.ts";
import type { CircleExit, CircleRoom } from "../read/room.ts";
import type { CircleZone } from "../read/zone.ts";
import type { Conversion } from "./conversion.ts";
import { ResetScripts } from "./reset-scripts.ts";

export interface Placed {
  readonly record: CircleMobile | CircleObject;
  readonly contents: Placed[];
  /** The slot that it is worn in. */
  readonly slot?: string | undefined;
}

const LOCKED = 2;

/** Runs every zone's resets once, as a CircleMUD does when it boots, to learn what stands where. */
export class FirstReset {
  readonly contents = new Map<CircleRoom, Placed[]>();
  /** 0 is open, 1 closed and 2 locked. */
  readonly doors = new Map<CircleExit, number>();
  readonly armed = new Set<Placed["record"]>();
  readonly scripts: ResetScripts;
  readonly #conversion: Conversion;
  /** All that exist of each mobile and object, since limits count the whole world. */
  readonly #loaded = new Map<Placed["record"], Placed[]>();
  #lastMobile: Placed | undefined;

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
    this.scripts = new ResetScripts(conversion);
    for (const zone of conversion.world.zones.values()) this.#runZone(zone);
  }

  #runZone({ resets }: CircleZone): void {
    this.#lastMobile = undefined;
    this.scripts.latest = undefined;
    let didRun = false;
    for (const reset of resets) {
      if (reset.isConditional && !didRun) this.#skip(reset, "depend on one that did not run");
      else {
        didRun = this.#run(reset);
        if (didRun) this.#conversion.ledger.count("resets");
      }
    }
  }

  #run(reset: CircleReset): boolean {
    const [first = 0, second = 0, third = 0] = reset.args;
    if (reset.command === "T" || reset.command === "V") return this.scripts.run(reset);
    this.scripts.latest = undefined;
    switch (reset.command) {
      case "M": {
        const mobile = this.#load(reset, "mobiles", this.#inRoom(reset, third));
        this.#lastMobile = mobile ?? this.#lastMobile;
        return mobile !== undefined;
      }
      case "O":
        return this.#load(reset, "objects", this.#inRoom(reset, third)) !== undefined;
      case "G":
      case "E":
        return this.#give(reset);
      case "P":
        return this.#put(reset, third);
      case "D":
        return this.#setDoor(reset, first, second, third);
      case "R":
        return this.#remove(reset, first, second);
      default:
        return false;
    }
  }

  #load(
    reset: CircleReset,
    table: "mobiles" | "objects",
    into?: Placed[],
    slot?: string,
  ): Placed | undefined {
    const [vnum = 0, limit = 0] = reset.args;
    const record = into && this.#conversion.follow(table, vnum, "resets", reset.at);
    if (!record) return undefined;
    const all = this.#loaded.get(record) ?? [];
    if (all.length >= limit) {
      this.#skip(reset, "would pass their limit");
      return undefined;
    }
    const placed = { record, contents: [], slot };
    all.push(placed);
    this.#loaded.set(record, all);
    into.push(placed);
    this.scripts.latest = placed;
    return placed;
  }

  #give(reset: CircleReset): boolean {
    const { world, ledger } = this.#conversion;
    const holder = this.#lastMobile;
    if (!holder) return this.#skip(reset, "give to no mobile");
    const object = world.objects.get(reset.args[0] ?? 0);
    const wanted =
      reset.command === "E" ? Object.values(POSITIONS)[reset.args[2] ?? -1] : undefined;
    const slot = holder.contents.some((held) => held.slot === wanted) ? undefined : wanted;
    const given = this.#load(reset, "objects", holder.contents, slot);
    if (given && reset.command === "E" && !slot)
      ledger.omit(
        "Resets: equipment with no free slot, carried instead",
        reset.at,
        given.record.name,
      );
    if (given && slot === "wield" && object?.type === "weapon") this.armed.add(holder.record);
    return given !== undefined;
  }

  #put(reset: CircleReset, vnum: number): boolean {
    const container = this.#conversion.follow("objects", vnum, "resets", reset.at);
    if (!container) return false;
    const newest = this.#loaded.get(container)?.at(-1);
    if (!newest) return this.#skip(reset, "put into an object that was not loaded");
    return this.#load(reset, "objects", newest.contents) !== undefined;
  }

  #setDoor(reset: CircleReset, vnum: number, side: number, state: number): boolean {
    const room = this.#conversion.follow("rooms", vnum, "resets", reset.at);
    if (!room) return false;
    const direction = DIRECTIONS[side];
    const exit = direction && room.exits.get(direction);
    if (!exit) return this.#skip(reset, "set a door where there is no exit");
    if (state < 0 || state > LOCKED) return this.#skip(reset, "set a door to an unknown state");
    this.doors.set(exit, state);
    return true;
  }

  /** Mostly this clears the way for the next O, which an area's reset does by itself. */
  #remove(reset: CircleReset, roomVnum: number, vnum: number): boolean {
    const contents = this.#inRoom(reset, roomVnum);
    const object = contents && this.#conversion.follow("objects", vnum, "resets", reset.at);
    if (!object) return false;
    const placed = contents.findLast(({ record }) => record === object);
    if (placed)
      for (const list of [contents, this.#loaded.get(object)])
        list?.splice(list.indexOf(placed), 1);
    return true;
  }

  #inRoom(reset: CircleReset, vnum: number): Placed[] | undefined {
    const room = this.#conversion.follow("rooms", vnum, "resets", reset.at);
    if (room && !this.contents.has(room)) this.contents.set(room, []);
    return room && this.contents.get(room);
  }

  #skip({ at, command, args }: CircleReset, why: string): false {
    this.#conversion.ledger.omit(`Resets: ${why}`, at, `${command} ${args[0]}`);
    return false;
  }
}
