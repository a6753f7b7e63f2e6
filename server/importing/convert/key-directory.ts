import { withoutArticle, wordsOf } from "../../engine/words/english.ts";
import type { CircleWorld } from "../read/circle-world.ts";
import type { Numbered } from "../read/records.ts";
import type { CircleZone } from "../read/zone.ts";

export type Named = Numbered & { readonly name: string };

export interface ZoneArea {
  readonly key: string;
  readonly number: number;
  /** Absent for the home of records that no zone claims. */
  readonly zone?: CircleZone;
}

const WORDS_IN_KEY = 5;

/** Gives each record its area and its key: `millbrook-30/village-green-3001`. */
export class KeyDirectory {
  readonly areas = new Map<number, ZoneArea>();
  readonly #entries = new Map<Named, { readonly area: ZoneArea; readonly key: string }>();

  constructor({ zones, rooms, mobiles, objects, scripts, quests }: CircleWorld) {
    for (const zone of zones.values())
      this.areas.set(zone.vnum, { key: keyFor(zone), number: zone.vnum, zone });
    const claimed = [...this.areas.values()];
    const enter = (record: Named, key: string): void => {
      const { vnum } = record;
      const home = claimed.find(({ zone }) => zone && zone.bottom <= vnum && vnum <= zone.top);
      this.#entries.set(record, { area: home ?? this.#areaByHundreds(vnum), key });
    };
    for (const record of [...rooms.values(), ...mobiles.values(), ...scripts.values()])
      enter(record, keyFor(record));
    for (const quest of quests.values()) enter(quest, keyFor(quest));
    for (const object of objects.values()) {
      // Both become kinds, and a mobile may have the same name and number.
      const [key, twin] = [keyFor(object), mobiles.get(object.vnum)];
      enter(object, twin && keyFor(twin) === key ? `${key}-object` : key);
    }
  }

  entry(record: Named): { readonly area: ZoneArea; readonly key: string } {
    const entry = this.#entries.get(record);
    if (!entry) throw new Error(`Record ${record.vnum} is not of this world.`);
    return entry;
  }

  /** How the definition of `from` names `to`. */
  reference(to: Named, from: Named): string {
    const { area, key } = this.entry(to);
    return area === this.entry(from).area ? key : `${area.key}/${key}`;
  }

  #areaByHundreds(vnum: number): ZoneArea {
    const number = Math.floor(vnum / 100);
    const area = this.areas.get(number) ?? { key: `zone-${number}`, number };
    this.areas.set(number, area);
    return area;
  }
}

export function slugOf(name: string): string {
  const words = wordsOf(withoutArticle(name)).filter((word) => /^[\p{L}\p{N}]{1,15}$/u.test(word));
  return words.slice(0, WORDS_IN_KEY).join("-") || "unnamed";
}

function keyFor({ name, vnum }: Named): string {
  return `${slugOf(name)}-${vnum}`;
}
