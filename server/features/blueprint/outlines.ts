import { areaIn, areaOfDefinition, NO_AREA } from "../../engine/compiler/definitions.ts";
import { Groups } from "../../engine/core/groups.ts";
import type { Journal } from "../../engine/core/journal.ts";
import type { Outline } from "./outline.ts";
import { inRanges, numberOfSerial } from "./ranges.ts";

/** What some areas have and others lack, or else whom they point at. */
type Topic =
  | "start"
  | "was"
  | "gates"
  | "indexed"
  | `${"has" | "leads to" | "names" | "authored with"} ${string}`;

/** Every area's outline, with the reverse indexes that say which areas a change can reach. */
export class Outlines {
  readonly #journal: Journal;
  readonly #byArea = new Map<string, Outline>();
  readonly #byTopic: Groups<Topic, string>;
  /** By type, how many definitions the world has. Under "", how many Things. */
  readonly #totals = new Map<string, number>();

  constructor(journal: Journal) {
    this.#journal = journal;
    this.#byTopic = new Groups(journal);
  }

  get all(): ReadonlyMap<string, Outline> {
    return this.#byArea;
  }

  /** How many Things the world is authored with. */
  get things(): number {
    return this.#totals.get("") ?? 0;
  }

  count(type: string): number {
    return this.#totals.get(type) ?? 0;
  }

  /** How many definitions some areas have. */
  sizeOf(areas: Iterable<string>): number {
    const counts = [...areas].flatMap((area) => Object.values(this.get(area)?.counts ?? {}));
    return counts.reduce((sum, count) => sum + count, 0);
  }

  get(area: string): Outline | undefined {
    return this.#byArea.get(area);
  }

  set(area: string, outline: Outline | undefined): void {
    const before = this.get(area);
    const [was, now] = [topicsOf(before), topicsOf(outline)];
    for (const topic of was) if (!now.has(topic)) this.#byTopic.remove(topic, area);
    for (const topic of now) this.#byTopic.add(topic, area);
    this.#addUp(before, -1);
    this.#addUp(outline, 1);
    this.#journal.put(this.#byArea, area, outline);
  }

  /** The outlines on a topic, by area, in an order that does not depend on how the world came about. */
  about(topic: Topic): [area: string, outline: Outline][] {
    const areas = this.#byTopic.get(topic).toSorted();
    return areas.map((area) => [area, this.get(area) as Outline]);
  }

  /** The keys of a type that is neither room nor kind. */
  sharedKeys(type: string): string[] {
    return this.about(`has ${type}`).flatMap(([, { shared }]) =>
      shared.filter((key) => key.startsWith(`${type}:`)),
    );
  }

  /** The other areas that have an exit to a room, or to a place on the frontier. */
  leadingTo(address: string): string[] {
    const target = areaIn(address) ?? NO_AREA;
    return this.#byTopic
      .get(`leads to ${target}`)
      .filter((area) => this.get(area)?.leadsTo[target]?.includes(address));
  }

  /** The other areas whose definitions name something. */
  naming(name: string): string[] {
    const target = areaOfDefinition(name);
    return this.#byTopic
      .get(`names ${target}`)
      .filter((area) => this.get(area)?.findings?.names[target]?.includes(name));
  }

  /** The areas that an area's rooms cannot be compiled without. */
  around(area: string): string[] {
    const { leadsTo = {}, findings } = this.get(area) ?? {};
    const named = Object.keys({ ...leadsTo, ...findings?.names });
    return [...new Set([...named, ...this.#byTopic.get(`leads to ${area}`)])].filter((each) =>
      this.#byArea.has(each),
    );
  }

  /** The area that has a placement. It is most often still the `likely` one. */
  withSerial(serial: string, likely = NO_AREA): string | undefined {
    const number = numberOfSerial(serial);
    if (inRanges(this.get(likely)?.serials ?? [], number)) return likely;
    for (const [area, { serials }] of this.#byArea) if (inRanges(serials, number)) return area;
    return undefined;
  }

  #addUp(outline: Outline | undefined, sign: number): void {
    const amounts = { ...outline?.counts, "": outline?.findings?.things ?? 0 };
    for (const [total, amount] of Object.entries(amounts))
      this.#journal.put(this.#totals, total, (this.#totals.get(total) ?? 0) + sign * amount);
  }
}

function topicsOf(outline: Outline | undefined): Set<Topic> {
  if (!outline) return new Set();
  const { counts, hasStart, leadsTo, formerKeys, gates, findings } = outline;
  const topics: (Topic | false | undefined)[] = [
    hasStart && "start",
    formerKeys.length > 0 && "was",
    gates.length > 0 && "gates",
    findings?.hasIndexed && "indexed",
    ...Object.keys(counts).map((type) => `has ${type}` as const),
    ...(findings?.behaviors ?? []).map((name) => `authored with ${name}` as const),
    ...Object.keys(leadsTo).map((area) => `leads to ${area}` as const),
    ...Object.keys(findings?.names ?? {}).map((area) => `names ${area}` as const),
  ];
  return new Set(topics.filter((topic) => typeof topic === "string"));
}
