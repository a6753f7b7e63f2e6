import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { vnumIn } from "../../../server/circle/numbers/vnums.ts";
import type { Script } from "../../../server/circle/scripts/core/definition.ts";

/** What the bench reads of a room, a kind or a placement. */
interface Written {
  readonly kind?: string;
  readonly is?: string;
  readonly exits?: Readonly<Record<string, string | { readonly to: string }>>;
  readonly contents?: readonly (string | Written)[];
  readonly behaviors?: { readonly "circle.scripts"?: { readonly scripts: readonly string[] } };
}

export interface Place {
  /** As `area/key`. */
  readonly address: string;
  readonly zone: string;
  readonly vnum: number;
  /** The vnums that its exits lead to. */
  readonly exits: readonly number[];
  /** Its own, and those of all that is placed in it. */
  readonly scripts: readonly Script[];
}

/** An imported world, as its files give it. */
export class Atlas {
  readonly places: readonly Place[];
  readonly #rooms = new Map<string, Written>();
  readonly #kinds = new Map<string, Written>();
  readonly #scripts = new Map<string, Script>();

  constructor(world: string) {
    const files = readdirSync(world, { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) =>
      /(rooms|mobiles|objects|scripts)\.yaml$/.test(name),
    )) {
      const { area, rooms, kinds, dgScripts } = parse(readFileSync(join(world, file), "utf8"));
      addAll(this.#rooms, area, rooms);
      addAll(this.#kinds, area, kinds);
      addAll(this.#scripts, area, dgScripts);
    }
    this.places = [...this.#rooms].map(([address, room]) => ({
      address,
      zone: areaIn(address),
      vnum: vnumIn(address) ?? -1,
      exits: Object.values(room.exits ?? {}).flatMap(
        (exit) => vnumIn(typeof exit === "string" ? exit : exit.to) ?? [],
      ),
      scripts: [...new Set(this.#scriptsOn(room, areaIn(address)))],
    }));
  }

  /** The places of each zone that has any. */
  get zones(): Place[][] {
    const zones = new Set(this.places.map(({ zone }) => zone));
    return [...zones].map((key) => this.places.filter(({ zone }) => zone === key));
  }

  scriptNumbered(vnum: number): Script | undefined {
    return [...this.#scripts].find(([key]) => vnumIn(key) === vnum)?.[1];
  }

  scriptsOfKind(vnum: number, isMobile: boolean): Script[] {
    return [...this.#kinds]
      .filter(([key, { is }]) => vnumIn(key) === vnum && (is === "circle/mobile") === isMobile)
      .flatMap(([key, kind]) => this.#scriptsOn(kind, areaIn(key)));
  }

  #scriptsOn(entry: string | Written, area: string): Script[] {
    const {
      kind,
      behaviors,
      contents = [],
    }: Written = typeof entry === "string" ? { kind: entry } : entry;
    const inFull = (key: string): string => (key.includes("/") ? key : `${area}/${key}`);
    const own = behaviors?.["circle.scripts"]?.scripts ?? [];
    const ofKind = kind && this.#kinds.get(inFull(kind));
    return [
      ...own.flatMap((key) => this.#scripts.get(inFull(key)) ?? []),
      ...(ofKind ? this.#scriptsOn(ofKind, areaIn(inFull(kind))) : []),
      ...contents.flatMap((held) => this.#scriptsOn(held, area)),
    ];
  }
}

function addAll<T>(all: Map<string, T>, area: string, section: Record<string, T> = {}): void {
  for (const [key, value] of Object.entries(section)) all.set(`${area}/${key}`, value);
}

function areaIn(address: string): string {
  return address.slice(0, address.indexOf("/"));
}
