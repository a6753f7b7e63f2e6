import { Compiler, type RetiredDefinitions, Vocabulary } from "../../engine/compiler/compiler.ts";
import {
  type Definitions,
  type Problem,
  parseKey,
  type Versions,
} from "../../engine/compiler/definitions.ts";
import { isMadeInPlay, type Reference } from "../../engine/compiler/references.ts";
import { Cell } from "../../engine/core/cell.ts";
import { Groups } from "../../engine/core/groups.ts";
import type { Journal } from "../../engine/core/journal.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import { defineService } from "../../engine/core/service.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { optionsIn } from "../../engine/kinds/create.ts";
import { CurrentLibrary, libraryIn } from "../../engine/kinds/current-library.ts";
import type { Library } from "../../engine/kinds/library.ts";
import { lastHolderIn } from "../characters/last-holder.ts";
import { definitionTypes } from "./definition-types.ts";
import type { RoomGraph } from "./exit-plans.ts";
import { Headcount, type SizeLimits } from "./headcount.ts";
import { Retired } from "./layers.ts";
import { areaOrigin, parseOrigin } from "./origin.ts";
import { RoomSizes, turnOverflows } from "./overflow.ts";
import { type Plan, planArea, planRoom } from "./plans.ts";
import { type AreaSpec, type RoomSpec, targetsOf } from "./specs.ts";

type RowOrigins = Pick<ThingRow, "kind" | "origin" | "own">;

export interface Revision {
  readonly problems: readonly Problem[];
  /** The plans that were made again, parents first. */
  readonly plans: readonly Plan[];
  /** The origins that no longer have a plan, or whose placement has moved. */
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
  /** The definitions that name something which is missing. */
  readonly #wanting = new Set<string>();
  readonly #inbound: Groups<string, string>;
  /** By the identity of each origin. */
  readonly #plans = new Map<string, Plan>();
  /** By the origin of each area and room, its own plan and those of all that is in it. */
  readonly #plansByOwner = new Map<string, readonly Plan[]>();
  readonly #rules: Vocabulary;
  readonly #limits: SizeLimits;
  readonly #library: Cell<Library | undefined>;
  readonly #sizes: RoomSizes;
  /** Is replaced by each revision, so that what was worked out from an earlier one can be told apart. */
  readonly edition: Cell<object>;
  #headcount: Headcount | undefined;

  /** It keeps what it compiles in `library`. By default, nobody else sees that. */
  constructor(
    rules: Vocabulary,
    journal: Journal,
    limits: SizeLimits,
    library = new Cell<Library | undefined>(journal, undefined),
    retired: RetiredDefinitions = () => undefined,
  ) {
    this.compiler = new Compiler(rules, definitionTypes(rules), this.#definitions, retired);
    this.#rules = rules;
    this.#library = library;
    this.edition = new Cell(journal, {});
    this.#limits = limits;
    this.#sizes = new RoomSizes(journal);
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
    return libraryIn(this.#library);
  }

  get headcount(): Headcount {
    if (this.#headcount?.library !== this.library)
      this.#headcount = new Headcount(this.library, this.#limits);
    return this.#headcount;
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
    return this.#plans.get(identityOf(origin));
  }

  /** The plan that a stored Thing follows. What a player has had never turns into another kind. */
  planFollowedBy(row: RowOrigins, isTaken = lastHolderIn(row) !== undefined): Plan | undefined {
    const plan = row.origin === null ? undefined : this.plan(row.origin);
    return plan?.template.kind === row.kind || !isTaken ? plan : undefined;
  }

  /** The template of a stored Thing: that of its plan, or else that of its kind. */
  templateOf(row: RowOrigins, isTaken?: boolean): Template {
    const plan = this.planFollowedBy(row, isTaken);
    if (plan) return plan.template;
    // A room or an area whose plan is gone must still be one, on its way to the shelf.
    const sort = parseOrigin(row.origin ?? undefined)?.sort;
    const isPlace = sort === "room" || sort === "area";
    const options = isPlace
      ? { name: row.origin ?? "", behaviors: { [sort]: {} } }
      : optionsIn(row.own as Values);
    return this.library.resolve(row.kind, options).template;
  }

  plansOf(room: string): readonly Plan[] {
    return this.#plansByOwner.get(room) ?? [];
  }

  /**
   * Sets definitions, or with `undefined` removes them. Faulty parts are reported and left out.
   * `references` gets those of all that is compiled.
   */
  revise(edits: Versions, references: Reference[] = []): Revision {
    const changes = this.#withWanting(edits);
    const problems: Problem[] = [];
    const notes = { problems, references };
    this.edition.value = {};
    for (const [key, value] of changes) this.#journal.put(this.#definitions, key, value);
    // Adding or editing a room can affect only its neighbours. Anything else can affect anything.
    const isLibraryNew =
      !this.#library.value ||
      [...changes].some(([key, value]) => !value || !key.startsWith("room:"));
    if (isLibraryNew) this.#library.value = this.compiler.compileLibrary(notes);

    const keys = new Set([...(isLibraryNew ? this.#definitions.keys() : []), ...changes.keys()]);
    const [areas, rooms] = [new Set<string>(), new Set<string>()];
    for (const key of keys) {
      const { type, id } = parseKey(key);
      if (type !== "area" && type !== "room") continue;
      const spec = this.#definitions.has(key)
        ? (this.compiler.compile(key, this.library.catalog, notes) ?? {})
        : undefined;
      if (type === "area") {
        this.#journal.put(this.#areas, id, spec);
        areas.add(id);
      } else for (const affected of this.#setRoom(id, spec)) rooms.add(affected);
    }

    for (const key of this.#wanting) if (keys.has(key)) this.#journal.remove(this.#wanting, key);
    for (const { definition, cause } of problems)
      if (cause?.code.startsWith("missing-")) this.#journal.add(this.#wanting, definition);

    const replanned = [
      ...[...areas].map((id) => this.#replanArea(id)),
      ...[...rooms].map((id) => this.#replanRoom(id, problems)),
    ];
    const madeInPlay = references.filter((reference) => isMadeInPlay(reference, this.#rules));
    return {
      problems: [
        ...problems,
        ...turnOverflows(this.headcount, this.compiler.known, madeInPlay),
        ...this.#sizes.overflow(rooms, this.#rooms.size, this.#limits),
      ],
      isLibraryNew,
      plans: replanned.flatMap(({ plans }) => plans),
      dropped: replanned.flatMap(({ dropped }) => dropped),
    };
  }

  /** A new definition may be the one that others have been missing. */
  #withWanting(edits: Versions): Versions {
    const hasNew = [...edits].some(([key, value]) => value && !this.#definitions.has(key));
    const wanting = hasNew ? [...this.#wanting] : [];
    return new Map([...wanting.map((key) => [key, this.#definitions.get(key)] as const), ...edits]);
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
    const room = this.#rooms.has(id) ? planRoom(this.headcount, this, id, problems) : undefined;
    this.#sizes.set(id, room?.size);
    return this.#replace(id, room?.plans ?? []);
  }

  #replace(owner: string, plans: readonly Plan[]): Pick<Revision, "plans" | "dropped"> {
    const kept = new Set(plans.map(({ origin }) => origin));
    const dropped = this.plansOf(owner)
      .map(({ origin }) => origin)
      .filter((origin) => !kept.has(origin));
    // A placement that has moved may have its new plan already.
    for (const origin of dropped.filter((each) => this.plan(each)?.origin === each))
      this.#journal.put(this.#plans, identityOf(origin), undefined);
    for (const plan of plans) this.#journal.put(this.#plans, identityOf(plan.origin), plan);
    this.#journal.put(this.#plansByOwner, owner, plans.length > 0 ? plans : undefined);
    return { plans, dropped };
  }
}

export const CurrentBlueprint = defineService(
  (world) =>
    new Blueprint(
      world.use(Vocabulary),
      world.journal,
      world.limits,
      world.use(CurrentLibrary),
      (key) => world.records(Retired).get(key),
    ),
);

export function blueprintOf(world: World): Blueprint {
  return world.use(CurrentBlueprint);
}

/** The room that new players start in. */
export function startRoom(world: World): Thing {
  const [room] = world.things.from(blueprintOf(world).start ?? "");
  if (!room) throw new Error("The world has no start room.");
  return room;
}
