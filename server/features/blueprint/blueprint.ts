import {
  type Compiled,
  Compiler,
  type RetiredDefinitions,
  type Vocabulary,
} from "../../engine/compiler/compiler.ts";
import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import { areaIn, areaOfDefinition, NO_AREA } from "../../engine/compiler/definitions.ts";
import { Cell } from "../../engine/core/cell.ts";
import { Journal } from "../../engine/core/journal.ts";
import { ownValue } from "../../engine/core/json.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Template, Values } from "../../engine/core/template.ts";
import { Catalog } from "../../engine/kinds/catalog.ts";
import { hasChangedKind } from "../../engine/kinds/change-kind.ts";
import { optionsIn } from "../../engine/kinds/create.ts";
import { Library } from "../../engine/kinds/library.ts";
import { lastHolderIn } from "../characters/last-holder.ts";
import { definitionTypes } from "./definition-types.ts";
import type { RoomGraph } from "./exit-plans.ts";
import type { SizeLimits } from "./headcount.ts";
import { Headcount } from "./headcount.ts";
import { knownTo } from "./known.ts";
import type { Planned } from "./open-area.ts";
import { OpenArea, planAmong } from "./open-area.ts";
import { areaOfOrigin, areaOrigin, definitionOf, parseOrigin } from "./origin.ts";
import { isShared, sketch } from "./outline.ts";
import { Outlines } from "./outlines.ts";
import type { Plan } from "./plans.ts";
import { planArea, planRoom } from "./plans.ts";
import { specsOf } from "./spec-source.ts";
import type { AreaSpec, RoomSpec } from "./specs.ts";

type RowOrigins = Pick<ThingRow, "kind" | "origin" | "own">;

/** Where a blueprint reads its definitions. */
export interface DefinitionSource {
  definitionsIn(area: string): Definitions;
  /** Loads some areas together, so that a turn does not run again for each. */
  needAll?(areas: readonly string[]): void;
  readonly retired?: RetiredDefinitions;
}

/** Room for a few large areas with their neighbours. */
const MOST_HELD = 30_000;
const NO_DEFINITIONS: Definitions = new Map();

/**
 * An authored world, compiled into plans for Things. It always has each area's outline. The rest is read
 * and compiled when it is first asked for, and forgotten again by `closeIdle`.
 */
export class Blueprint implements RoomGraph {
  readonly rules: Vocabulary;
  readonly limits: SizeLimits;
  readonly source: DefinitionSource;
  readonly journal: Journal;
  readonly outlines: Outlines;
  readonly compiler: Compiler;
  /** Is replaced by each revision, so that what was worked out from an earlier one can be told apart. */
  readonly edition: Cell<{ readonly turn?: object }>;
  readonly #open = new Map<string, OpenArea>();
  #headcount: Headcount | undefined;

  constructor(
    rules: Vocabulary,
    limits: SizeLimits,
    source: DefinitionSource,
    journal = new Journal(),
    outlines = new Outlines(journal),
  ) {
    const known = knownTo(outlines, (area) => this.definitionsIn(area));
    this.rules = rules;
    this.limits = limits;
    this.source = source;
    this.journal = journal;
    this.outlines = outlines;
    this.compiler = new Compiler(
      definitionTypes(rules),
      known,
      source.retired ?? (() => undefined),
    );
    this.edition = new Cell(journal, {});
  }

  get headcount(): Headcount {
    this.#headcount ??= this.#newHeadcount();
    return this.#headcount;
  }

  get library(): Library {
    return this.headcount.library;
  }

  /** The id of the room that new players start in. */
  get start(): string | undefined {
    return this.outlines.about("start").flatMap(([key]) => this.area(key)?.start ?? [])[0];
  }

  /** Has the running turn changed the definitions? */
  get isBeingRevised(): boolean {
    return this.journal.isOpen && this.edition.value.turn === this.journal.turn;
  }

  /** The areas whose definitions are in memory. */
  get open(): ReadonlyMap<string, OpenArea> {
    return this.#open;
  }

  /** With `NO_AREA`, those of the game's code. */
  definitionsIn(area: string): Definitions {
    return this.opened(area)?.definitions ?? NO_DEFINITIONS;
  }

  has(key: string): boolean {
    const area = areaOfDefinition(key);
    return area !== NO_AREA && isShared(key)
      ? (this.outlines.get(area)?.shared.includes(key) ?? false)
      : this.definitionsIn(area).has(key);
  }

  /** Undefined if there is no such area. */
  opened(key: string): OpenArea | undefined {
    const area = this.#open.get(key);
    if (area) area.isInUse = true;
    if (area || (key !== NO_AREA && !this.outlines.get(key))) return area;
    const isCode = key === NO_AREA;
    const definitions = isCode
      ? (this.rules.definitions as Definitions)
      : this.source.definitionsIn(key);
    return this.#remember(this.#open, key, new OpenArea(definitions));
  }

  /** Loads some areas' definitions together, so that a turn does not run again for each. */
  needAll(areas: readonly string[]): void {
    this.source.needAll?.(areas.filter((area) => this.outlines.get(area) && !this.#open.has(area)));
  }

  /** Loads what it takes to compile some areas whole. */
  needAround(areas: readonly string[]): void {
    this.needAll([...new Set(areas.flatMap((area) => [area, ...this.outlines.around(area)]))]);
  }

  compiled(key: string): Compiled | undefined {
    const area = this.opened(areaOfDefinition(key));
    const known = area?.compiled.get(key);
    if (known || !area?.definitions.has(key)) return known;
    return this.#remember(area.compiled, key, this.compiler.compile(key, this.library.catalog));
  }

  spec(key: string): unknown {
    const specs = isShared(key) && this.outlines.get(areaOfDefinition(key))?.findings?.specs;
    return specs ? ownValue(specs, key) : this.compiled(key)?.spec;
  }

  area(id: string): AreaSpec | undefined {
    return this.has(`area:${id}`) ? (this.spec(`area:${id}`) ?? {}) : undefined;
  }

  room(id: string): RoomSpec | undefined {
    const compiled = this.compiled(`room:${id}`);
    return compiled && (compiled.spec ?? {});
  }

  roomsIn(area: string): readonly string[] {
    return this.opened(area)?.rooms ?? [];
  }

  roomsLeadingTo(address: string): readonly string[] {
    const inOwnArea = this.opened(areaOfOrigin(address))?.roomsLeadingTo(address) ?? [];
    const others = this.outlines.leadingTo(address);
    if (others.length === 0) return inOwnArea;
    return [
      ...inOwnArea,
      ...others.flatMap((area) => this.opened(area)?.roomsLeadingTo(address) ?? []),
    ];
  }

  /** What is planned for the origin of a room, or of an area. */
  planned(owner: string): Planned | undefined {
    const area = this.opened(areaIn(owner) ?? NO_AREA);
    const known = area?.planned.get(owner);
    if (known || !area?.definitions.has(definitionOf(owner))) return known;
    return this.#remember(area.planned, owner, this.#plan(owner));
  }

  plansOf(owner: string): readonly Plan[] {
    return this.planned(owner)?.plans ?? [];
  }

  /** The plans of an area and of all its rooms, parents first. */
  plansIn(area: string): Plan[] {
    return [areaOrigin(area), ...this.roomsIn(area)].flatMap((owner) => this.plansOf(owner));
  }

  plan(origin: string): Plan | undefined {
    const { sort, owner = "", serial } = parseOrigin(origin) ?? {};
    const holder = serial === undefined ? owner : this.roomWith(serial, areaIn(owner));
    const planned =
      holder === undefined ? undefined : this.planned(sort === "area" ? origin : holder);
    return planned && planAmong(planned, identityOf(origin));
  }

  /** The room that has a placement. It is most often still in the `likely` area. */
  roomWith(serial: string, likely?: string): string | undefined {
    const area = this.outlines.withSerial(serial, likely);
    return area === undefined ? undefined : this.opened(area)?.roomWith(serial);
  }

  /** The plan that a stored Thing follows. What a player has had never turns into another kind, nor does what play has changed. */
  planFollowedBy(row: RowOrigins, isTaken = lastHolderIn(row) !== undefined): Plan | undefined {
    const plan = row.origin === null ? undefined : this.plan(row.origin);
    return plan?.template.kind === row.kind || !(isTaken || hasChangedKind(row.own as Values))
      ? plan
      : undefined;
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

  /** Begins a revision with an area's new definitions. What was worked out from the old ones stays, until it is forgotten. */
  replace(area: string, definitions: Definitions): void {
    this.journal.put(this.#open, area, new OpenArea(definitions, this.#open.get(area)));
    this.outlines.set(area, definitions.size > 0 ? sketch(area, definitions) : undefined);
  }

  /** Forgets every template, since a definition that they are made from has changed. */
  renewLibrary(): void {
    const before = this.#headcount;
    this.journal.onRollback(() => {
      this.#headcount = before;
    });
    this.#headcount = undefined;
  }

  /** Forgets the areas that nothing has asked for since the last call, apart from those to `keep`. */
  closeIdle(keep: Iterable<string> = []): void {
    const kept = new Set([NO_AREA, ...keep]);
    for (const [key, area] of this.#open) {
      if (area.isInUse) kept.add(key);
      area.isInUse = false;
    }
    // A revision finds the plans that a kind reaches by way of the kinds in between, so those must stay.
    for (const key of kept)
      for (const [other, names] of Object.entries(this.outlines.get(key)?.findings?.names ?? {}))
        if (names.some((name) => !name.startsWith("room:"))) kept.add(other);
    const idle = [...this.#open.keys()].filter((key) => !kept.has(key));
    for (const key of idle) this.#open.delete(key);
    // The templates go with their areas. Sections stay, since parsing thousands of entries again would hold up a turn.
    if (idle.length > 0) this.#headcount = this.#newHeadcount(this.library.sections);
  }

  /** For work that goes through the whole world, once it is done with an area. It keeps memory within bounds, and leaves the `spared` area alone. */
  release(area: string, spared?: string): void {
    if (area === spared) return;
    const done = this.#open.get(area);
    done?.planned.clear();
    for (const id of done?.rooms ?? []) done?.compiled.delete(`room:${id}`);
    const held = [...this.#open].filter(([key]) => key !== spared);
    if (held.reduce((sum, [, { definitions }]) => sum + definitions.size, 0) <= MOST_HELD) return;
    for (const [key] of held) this.#open.delete(key);
    this.#headcount = undefined;
  }

  #newHeadcount(sections?: Library["sections"]): Headcount {
    const library = new Library(this.rules, new Catalog(specsOf(this)), sections);
    return new Headcount(library, this.limits);
  }

  #plan(owner: string): Planned {
    const problems: Problem[] = [];
    const { sort, owner: id = "" } = parseOrigin(owner) ?? {};
    if (sort === "area")
      return { plans: [planArea(this.library, id, this.area(id) ?? {})], problems };
    const { plans, targets, size } = planRoom(this.headcount, this, id, problems);
    return { plans, targets, size, problems };
  }

  /** What is worked out outlasts a turn that is rolled back, unless it rests on that turn's changes. */
  #remember<Value>(memo: Map<string, Value>, key: string, value: Value): Value {
    if (this.isBeingRevised) this.journal.put(memo, key, value);
    else memo.set(key, value);
    return value;
  }
}
