import equal from "fast-deep-equal";
import { NIL } from "uuid";
import type { Behavior } from "./behavior.ts";
import type { BehaviorType } from "./behavior-type.ts";
import { announceMove, relocate } from "./containment.ts";
import { Filing } from "./filing.ts";
import { Groups } from "./groups.ts";
import { NotLoaded } from "./not-loaded.ts";
import { identityOf } from "./origin-identity.ts";
import { RowReader } from "./row-reader.ts";
import { ShelvedUnits } from "./shelved-units.ts";
import type { StoredBehavior, ThingRow } from "./store.ts";
import { NO_BEHAVIORS, restoreBehaviors, storeBehaviors } from "./stored-behaviors.ts";
import type { Template, Values } from "./template.ts";
import { Thing } from "./thing.ts";
import { Altered, Destroyed, Loaded } from "./thing-events.ts";
import { isOnDemand, ownedBy } from "./thing-row.ts";
import type { World } from "./world.ts";

export interface NewThing {
  readonly template: Template;
  readonly parent: Thing | undefined;
  readonly id?: string;
  readonly origin?: string;
  readonly own?: Values;
  /** Made by its parent's `attached` hook on every load: it is not announced, and has no row until it changes. */
  readonly derived?: boolean;
}

const NO_VALUES: Values = {};

/** The Things that are in memory: how they come, go and are found. */
export class LoadedThings {
  /** @internal */
  readonly universeId: string = NIL;
  /** @internal */
  readonly byBehavior: Groups<BehaviorType, Behavior>;
  /** @internal The loaded Things that may leave memory, each with all that it holds. */
  readonly units = new Set<Thing>();
  /** @internal The units that turns have needed since the last sweep, which are therefore not idle. */
  readonly needed = new Set<Thing>();
  /** @internal Ids that storage was asked for and does not have. */
  readonly absent = new Set<string>();
  /** @internal By the id that was needed, units that the turn which opens the world has asked for. Only it can read them. */
  readonly fetchedEarly = new Map<string, readonly ThingRow[]>();
  /** @internal Rises whenever a Thing's values change, for whatever has been worked out from them. */
  rewrites = 0;
  /** @internal */
  readonly shelved: ShelvedUnits;
  /** Those that were destroyed or shelved, which storage may not know yet, and so would bring back. */
  readonly #departed = new Map<string, Thing>();
  readonly #playedByPlace: Filing<Thing, Thing>;
  readonly #world: World;
  readonly #byId = new Map<string, Thing>();
  readonly #byOrigin = new Map<string, readonly Thing[]>();

  /** @internal */
  constructor(world: World) {
    this.#world = world;
    this.byBehavior = new Groups(world.journal);
    this.shelved = new ShelvedUnits(world);
    this.#playedByPlace = new Filing(world.journal);
  }

  /** @internal */
  get count(): number {
    return this.#byId.size;
  }

  /** @internal */
  loaded(): IterableIterator<Thing> {
    return this.#byId.values();
  }

  /** Finds a Thing by its id, in memory only. Undefined may mean that it is stored but not loaded. */
  find(id: string): Thing | undefined {
    return this.#byId.get(id);
  }

  /**
   * Finds a Thing by its id, and loads it if it has left memory, by running the turn again.
   * Undefined means that it is gone: destroyed, or on the shelf.
   *
   * @example
   * ```ts
   * const owner = world.things.need(flagValue(thing, "owner") ?? actor.id);
   * ```
   */
  need(id: string): Thing | undefined {
    const { meter, journal } = this.#world;
    meter.lookUps += 1;
    if (!this.knows(id) && !this.absent.has(id))
      this.loadUnit(this.fetchedEarly.get(id) ?? journal.abort(new NotLoaded({ thing: id })));
    const thing = this.find(id);
    for (let holder = thing; holder; holder = holder.parent)
      if (this.units.has(holder)) this.needed.add(holder);
    return thing;
  }

  /** @internal The loaded Things that were made from an authored room, exit or placement. */
  from(origin: string): readonly Thing[] {
    return this.#byOrigin.get(identityOf(origin)) ?? [];
  }

  /** @internal */
  add({
    template,
    parent,
    id = this.#world.ids.next(),
    origin,
    own = NO_VALUES,
    derived,
  }: NewThing): Thing {
    if (parent && !parent.exists)
      throw new Error(`Cannot make anything in ${parent.name}: it is gone.`);
    if (!derived) this.#world.meter.countThing();
    const thing = this.#register(id, template, origin, own, derived ? "derived" : "stored");
    thing.change({ behaviors: restoreBehaviors(thing, []) });
    thing.node.setParent(this.#world.journal, parent?.node);
    this.#activate(thing);
    if (derived) return thing;
    thing.markChanged();
    if (parent?.state.status === "derived") parent.markChanged();
    for (const behavior of thing.behaviors) behavior.run("created");
    announceMove(thing, undefined, parent);
    return thing;
  }

  /** @internal */
  destroy(root: Thing): void {
    if (!root.exists) return;
    for (const thing of ownedBy(root)) thing.publish(Destroyed, { thing });
    if (!root.exists) return;
    relocate(root, undefined);
    const ended = ownedBy(root);
    this.dismiss(root);
    for (const { id } of ended.reverse()) this.#world.unsaved.addDestroyed(id);
  }

  /** @internal Takes what is leaving the world out of memory, before storage knows of it. */
  dismiss(root: Thing): void {
    for (const thing of ownedBy(root).reverse()) {
      this.#world.unsaved.touch(thing);
      this.#world.journal.put(this.#departed, thing.id, thing);
      this.#forget(thing);
    }
  }

  /** @internal Brings stored Things into memory. It publishes nothing, and nothing can veto it. */
  load(rows: readonly ThingRow[]): Thing[] {
    const reader = this.#world.use(RowReader);
    const ordered = rows
      .map((row) => reader.translate(row))
      .sort((a, b) => a.position - b.position);
    const loaded = ordered.map((row) => {
      const [template, origin] = [reader.templateOf(row), row.origin ?? undefined];
      const thing = this.#register(row.id, template, origin, row.own as Values, "stored");
      thing.change({ behaviors: restoreBehaviors(thing, row.behaviors) });
      return { thing, row };
    });
    for (const { thing, row } of loaded) {
      if (row.parent !== null)
        thing.node.setParent(this.#world.journal, this.find(row.parent)?.node, row.position);
      if (row.kind !== thing.kind) thing.markChanged();
    }
    for (const { thing } of loaded) this.#activate(thing);
    return loaded.map(({ thing }) => thing);
  }

  /** @internal As `load`, and tells the modules. Once a unit is in memory, that is the truth about it, and storage may be behind. */
  loadUnit(rows: readonly ThingRow[]): void {
    if (!this.knowsUnit(rows)) this.#world.events.publish(Loaded, { things: this.load(rows) }, []);
  }

  /** @internal */
  knowsUnit(rows: readonly ThingRow[]): boolean {
    return rows.some((row) => row.onDemand && this.knows(row.id));
  }

  /** @internal Lets a unit leave memory, unless it has changes that are not yet saved. */
  unload(unit: Thing): boolean {
    const things = ownedBy(unit);
    if (!things.every((thing) => !thing.session && this.#world.unsaved.isSaved(thing)))
      return false;
    for (const thing of things.reverse()) this.#forget(thing);
    return true;
  }

  /** @internal Does memory know better than storage what has become of this Thing? */
  knows(id: string): boolean {
    return this.#byId.has(id) || this.#departed.has(id);
  }

  /** @internal */
  evictCaches(): void {
    this.absent.clear();
    this.needed.clear();
    this.fetchedEarly.clear();
    this.shelved.evictSaved();
    for (const [id, thing] of this.#departed)
      if (this.#world.unsaved.isSaved(thing)) this.#departed.delete(id);
  }

  /** @internal Puts a new template under a Thing, and keeps all that is its own. `translated` replaces its behaviors' state. */
  retemplate(thing: Thing, template: Template, translated?: readonly StoredBehavior[]): void {
    const before = thing.template;
    if (before === template && !translated) return;
    const sameBehaviors =
      !translated &&
      before.behaviors.length === template.behaviors.length &&
      before.behaviors.every(({ type, state }, index) => {
        const other = template.behaviors[index];
        return type === other?.type && equal(state, other.state);
      });
    if (before.kind !== template.kind) thing.markChanged();
    if (sameBehaviors) {
      thing.change({ template });
    } else {
      const stored = translated ?? storeBehaviors(thing, thing.state.behaviors);
      const earlier = thing.behaviors;
      for (const behavior of earlier) behavior.deactivate();
      thing.change({ template });
      thing.change({ behaviors: restoreBehaviors(thing, stored) });
      this.#activate(thing);
      if (stored.length > 0) thing.markChanged();
      for (const behavior of thing.behaviors) {
        const was = earlier.find(({ type, base }) => base && type === behavior.type);
        if (was && behavior.base && !equal(was.state, behavior.state)) behavior.run("updated");
      }
    }
    if (!sameBehaviors || !equal(before.values, template.values)) thing.publish(Altered, { thing });
  }

  /** @internal Tells a Thing that what it was made from has another key now. */
  setOrigin(thing: Thing, origin: string): void {
    if (thing.origin === origin) return;
    this.#unfile(thing);
    thing.change({ origin });
    thing.markChanged();
    this.#file(thing);
  }

  /** @internal */
  trackUnit(thing: Thing): void {
    if (thing.exists && isOnDemand(thing)) this.#world.journal.add(this.units, thing);
    else this.#world.journal.remove(this.units, thing);
  }

  /** @internal */
  trackSession(thing: Thing): void {
    this.#playedByPlace.file(thing, thing.session && thing.parent);
  }

  /** @internal Those directly in a place who have a session. */
  playedIn(place: Thing): readonly Thing[] {
    return this.#playedByPlace.under(place);
  }

  #register(
    id: string,
    template: Template,
    origin: string | undefined,
    own: Values,
    status: "stored" | "derived",
  ): Thing {
    if (this.#byId.has(id)) throw new Error(`The Thing ${id} is already in memory.`);
    const { journal } = this.#world;
    const thing = new Thing(this.#world, id, {
      template,
      origin,
      own,
      status,
      behaviors: NO_BEHAVIORS,
      session: undefined,
    });
    journal.put(this.#byId, id, thing);
    this.#file(thing);
    return thing;
  }

  #activate(thing: Thing): void {
    this.trackUnit(thing);
    for (const behavior of thing.behaviors) behavior.activate();
  }

  #forget(thing: Thing): void {
    const { journal, events } = this.#world;
    for (const behavior of thing.behaviors) behavior.deactivate();
    // What is left belongs to another parent, and was only shared with this one.
    for (const { node } of thing.children) node.dropOtherParent(journal, thing.node);
    if (thing.isShared) thing.node.setOtherParents(journal, []);
    thing.node.setParent(journal, undefined);
    thing.change({ status: "gone" });
    events.forget(thing);
    if (thing.session) this.trackSession(thing);
    this.trackUnit(thing);
    journal.put(this.#byId, thing.id, undefined);
    this.#unfile(thing);
  }

  #file(thing: Thing): void {
    const { origin } = thing;
    if (!origin) return;
    this.#world.journal.put(this.#byOrigin, identityOf(origin), [...this.from(origin), thing]);
  }

  #unfile(thing: Thing): void {
    const { origin } = thing;
    if (!origin) return;
    const others = this.from(origin).filter((other) => other !== thing);
    const filed = others.length > 0 ? others : undefined;
    this.#world.journal.put(this.#byOrigin, identityOf(origin), filed);
  }
}
