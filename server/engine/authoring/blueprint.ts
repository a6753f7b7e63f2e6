import { Groups } from "../core/groups.ts";
import type { Journal } from "../core/journal.ts";
import type { JsonObject } from "../core/json.ts";
import { defineService } from "../core/service.ts";
import type { ThingRow } from "../core/store.ts";
import type { Sections, Template } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { optionsIn } from "../kinds/create.ts";
import type { Library } from "../kinds/library.ts";
import type { Rules } from "../rules.ts";
import { Compiler } from "./compiler.ts";
import {
  type AreaSpec,
  areaOrigin,
  type Definitions,
  exitSpecOf,
  type Problem,
  parseKey,
  type RoomSpec,
} from "./definitions.ts";
import type { RoomGraph } from "./exit-plans.ts";
import { Headcount, type SizeLimits } from "./headcount.ts";
import { Loads, turnOverflows } from "./overflow.ts";
import { type Plan, planArea, RoomPlanner } from "./plans.ts";
import { isMadeInPlay, type Reference } from "./references.ts";

export interface Revision {
  readonly problems: readonly Problem[];
  /** The plans that were made again, parents first. */
  readonly plans: readonly Plan[];
  /** The origins that no longer have a plan. */
  readonly dropped: readonly string[];
  readonly isLibraryNew: boolean;
}

/** The authored world as it stands, files and builders' edits together, compiled into plans for Things. */
export class Blueprint implements RoomGraph {
  readonly compiler: Compiler;
  readonly #journal: Journal;
  readonly #definitions = new Map<string, JsonObject>();
  readonly #areas = new Map<string, AreaSpec>();
  readonly #rooms = new Map<string, RoomSpec>();
  readonly #inbound: Groups<string, string>;
  readonly #plans = new Map<string, Plan>();
  /** By the origin of each area and room, its own plan and those of all that is in it. */
  readonly #plansByOwner = new Map<string, readonly Plan[]>();
  readonly #limits: SizeLimits;
  readonly #headcount = new Map<"current", Headcount>();
  readonly #loads: Loads;
  /** The kinds that handlers and behaviors make, in the definitions that are being compiled. */
  readonly #madeInPlay: Reference[] = [];
  readonly #edition = new Map<"current", object>();

  constructor(
    rules: Rules,
    journal: Journal,
    limits: SizeLimits,
    onReference?: (reference: Reference) => void,
  ) {
    this.compiler = new Compiler(rules, this.#definitions, (reference) => {
      if (isMadeInPlay(reference, rules)) this.#madeInPlay.push(reference);
      onReference?.(reference);
    });
    this.#limits = limits;
    this.#loads = new Loads(journal);
    this.#journal = journal;
    this.#inbound = new Groups(journal);
  }

  get definitions(): Definitions {
    return this.#definitions;
  }

  get areas(): ReadonlyMap<string, AreaSpec> {
    return this.#areas;
  }

  get rooms(): ReadonlyMap<string, RoomSpec> {
    return this.#rooms;
  }

  get library(): Library {
    return this.headcount.library;
  }

  get headcount(): Headcount {
    const headcount = this.#headcount.get("current");
    if (!headcount) throw new Error("The world's definitions are not loaded yet.");
    return headcount;
  }

  /** Is replaced by each revision, so that what was worked out from an earlier one can be told apart. */
  get edition(): object | undefined {
    return this.#edition.get("current");
  }

  /** The id of the room that new players start in. */
  get start(): string | undefined {
    return [...this.#areas.values()].find((area) => area.start !== undefined)?.start;
  }

  room(id: string): RoomSpec | undefined {
    return this.#rooms.get(id);
  }

  roomsLeadingTo(id: string): readonly string[] {
    return this.#inbound.get(id);
  }

  plan(origin: string): Plan | undefined {
    return this.#plans.get(origin);
  }

  /** The template of a stored Thing: that of its plan, or else that of its kind. */
  templateOf({ kind, origin, own }: Pick<ThingRow, "kind" | "origin" | "own">): Template {
    const plan = origin === null ? undefined : this.plan(origin);
    return (plan ?? this.library.resolve(kind, optionsIn(own as Sections))).template;
  }

  plansOf(room: string): readonly Plan[] {
    return this.#plansByOwner.get(room) ?? [];
  }

  /** Sets definitions, or with `undefined` removes them. Faulty parts are reported and left out. */
  revise(changes: ReadonlyMap<string, JsonObject | undefined>, retired: Definitions): Revision {
    const problems: Problem[] = [];
    this.#madeInPlay.length = 0;
    this.#journal.put(this.#edition, "current", {});
    for (const [key, value] of changes) this.#journal.put(this.#definitions, key, value);
    // Adding or editing a room can affect only its neighbours. Anything else can affect anything.
    const isLibraryNew =
      this.#headcount.size === 0 ||
      [...changes].some(([key, value]) => !value || !key.startsWith("room:"));
    if (isLibraryNew) {
      const library = this.compiler.compileLibrary(retired, problems);
      this.#journal.put(this.#headcount, "current", new Headcount(library, this.#limits));
    }

    const keys = isLibraryNew
      ? new Set([...this.#definitions.keys(), ...changes.keys()])
      : changes.keys();
    const [areas, rooms] = [new Set<string>(), new Set<string>()];
    for (const key of keys) {
      const { type, id } = parseKey(key);
      if (type !== "area" && type !== "room") continue;
      const spec = this.#definitions.has(key)
        ? (this.compiler.compile(key, this.library.catalog, problems) ?? {})
        : undefined;
      if (type === "area") this.#journal.put(this.#areas, id, spec);
      for (const affected of type === "area" ? [id] : this.#setRoom(id, spec))
        (type === "area" ? areas : rooms).add(affected);
    }

    const replanned = [
      ...[...areas].map((id) => this.#replanArea(id)),
      ...[...rooms].map((id) => this.#replanRoom(id, problems)),
    ];
    return {
      problems: [
        ...problems,
        ...turnOverflows(this.headcount, this.compiler.known, this.#madeInPlay),
        ...this.#loads.overflow(rooms, this.#rooms.size, this.#limits),
      ],
      isLibraryNew,
      plans: replanned.flatMap(({ plans }) => plans),
      dropped: replanned.flatMap(({ dropped }) => dropped),
    };
  }

  /** @returns the rooms whose plans this may change. */
  #setRoom(id: string, spec: RoomSpec | undefined): string[] {
    const [before, after] = [targetsOf(this.#rooms.get(id)), targetsOf(spec)];
    for (const target of before) this.#inbound.remove(target, id);
    for (const target of after) this.#inbound.add(target, id);
    this.#journal.put(this.#rooms, id, spec);
    return [id, ...before, ...after, ...this.roomsLeadingTo(id)];
  }

  #replanArea(id: string): Pick<Revision, "plans" | "dropped"> {
    const spec = this.#areas.get(id);
    return this.#replace(areaOrigin(id), spec ? [planArea(this.library, id, spec)] : []);
  }

  #replanRoom(id: string, problems: Problem[]): Pick<Revision, "plans" | "dropped"> {
    const planner = this.#rooms.has(id)
      ? new RoomPlanner(this.headcount, this, id, problems)
      : undefined;
    this.#loads.set(id, planner?.load);
    return this.#replace(id, planner?.plans ?? []);
  }

  #replace(owner: string, plans: readonly Plan[]): Pick<Revision, "plans" | "dropped"> {
    const kept = new Set(plans.map(({ origin }) => origin));
    const dropped = this.plansOf(owner)
      .map(({ origin }) => origin)
      .filter((origin) => !kept.has(origin));
    for (const origin of dropped) this.#journal.put(this.#plans, origin, undefined);
    for (const plan of plans) this.#journal.put(this.#plans, plan.origin, plan);
    this.#journal.put(this.#plansByOwner, owner, plans.length > 0 ? plans : undefined);
    return { plans, dropped };
  }
}

export const Authored = defineService(
  (world) => new Blueprint(world.rules, world.journal, world.limits),
);

export function startRoom(world: World): Thing {
  const [room] = world.things.from(world.use(Authored).start ?? "");
  if (!room) throw new Error("The world has no start room.");
  return room;
}

export function targetsOf(room: RoomSpec | undefined): string[] {
  return Object.values(room?.exits ?? {}).map((exit) => exitSpecOf(exit).to);
}
