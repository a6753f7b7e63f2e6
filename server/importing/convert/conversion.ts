import type { Location } from "../../content/finding.ts";
import type { CircleWorld } from "../read/circle-world.ts";
import type { Ledger } from "../read/ledger.ts";
import type { CircleObject } from "../read/object.ts";
import { KeyDirectory, type Named } from "./key-directory.ts";

/** A piece of a world file. What is `undefined` is left out. */
export type Yaml = Readonly<Record<string, unknown>>;

type Table = "rooms" | "mobiles" | "objects" | "scripts" | "quests";
type RecordOf<T extends Table> = NonNullable<ReturnType<CircleWorld[T]["get"]>>;

const NO_KEY = 65535;

/** What every step of a conversion needs. */
export class Conversion {
  readonly world: CircleWorld;
  readonly ledger: Ledger;
  readonly directory: KeyDirectory;
  /** The records that show a board, once the procedures have been converted. */
  readonly boards = new Set<Named>();

  constructor(world: CircleWorld, ledger: Ledger) {
    this.world = world;
    this.ledger = ledger;
    this.directory = new KeyDirectory(world);
  }

  /** Follows a vnum, and accounts for it if it leads nowhere. */
  follow<T extends Table>(
    table: T,
    vnum: number,
    by: string,
    at: Location,
  ): RecordOf<T> | undefined {
    const found = this.world[table].get(vnum) as RecordOf<T> | undefined;
    if (!found)
      this.ledger.omit(`Dangling references: ${by}`, at, `${vnum} is not among the ${table}`);
    return found;
  }

  keyOfLock(vnum: number, at: Location): CircleObject | undefined {
    return vnum > 0 && vnum !== NO_KEY ? this.follow("objects", vnum, "keys", at) : undefined;
  }

  /** The fields of a door or a lid. */
  lock(
    owner: Named,
    at: Location,
    state: { closed: boolean; locked: boolean; key?: CircleObject; isPickable: boolean },
  ): Yaml {
    const { closed, locked, key, isPickable } = state;
    if (locked && !key && !isPickable)
      this.ledger.omit(
        "Locks: no key exists and they cannot be picked, so only a script opens them",
        at,
        owner.name,
      );
    return {
      closed: closed || locked || undefined,
      locked: locked || undefined,
      key: key && this.directory.reference(key, owner),
    };
  }
}

/** A lock with none cannot be picked. */
export function hasKeyhole(keyVnum: number): boolean {
  return keyVnum >= 0 && keyVnum !== NO_KEY;
}

export function clamp(value: number, least: number, most = 999_999_999): number {
  return Math.min(most, Math.max(least, value));
}

export function unlessEmpty<T extends object | string>(value: T): T | undefined {
  return Object.values(value).some((inner) => inner !== undefined) ? value : undefined;
}

/** The names whose condition holds. */
export function those(conditions: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}
