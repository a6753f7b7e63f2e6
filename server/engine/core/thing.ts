import type { ServerEvent, StyledSpan } from "hearthwild/protocol";
import type { Message } from "../words/phrase.ts";
import { Behavior } from "./behavior.ts";
import type { BehaviorType, FieldSchemas, StateInput } from "./behavior-type.ts";
import { askTransfer, relocate } from "./containment.ts";
import { coreSays } from "./core-sentences.ts";
import { inWordsOf } from "./dispatch.ts";
import { audienceOf, type EventType, type RequestType, type Scope } from "./events.ts";
import { firstState } from "./first-state.ts";
import type { Json } from "./json.ts";
import { nameOf } from "./names.ts";
import { readAllOverridden, readOverridden, withOverride, withoutEcho } from "./overrides.ts";
import { viewsDiffer } from "./perception.ts";
import { behindReason } from "./reasons.ts";
import { refuse } from "./refusal.ts";
import { Envelope, type ISession, textEvent } from "./session.ts";
import type { BehaviorSet } from "./stored-behaviors.ts";
import { Custody, type Template, type ValueGroup, type Values, Wording } from "./template.ts";
import { Altered, MayLookOtherwise, Touched } from "./thing-events.ts";
import { TreeNode } from "./tree-node.ts";
import type { World } from "./world.ts";

/** @internal All of a Thing that can change, apart from where it is. */
export interface ThingState {
  readonly template: Template;
  readonly origin: string | undefined;
  readonly own: Values;
  readonly behaviors: BehaviorSet;
  readonly session: ISession | undefined;
  /** A `derived` Thing is made again on each load and has no row, until something changes it. */
  readonly status: "stored" | "derived" | "gone";
}

/** Every room, area, exit, player, NPC and item. What it is comes from its behaviors. */
export class Thing {
  readonly world: World;
  /** Stays the same across restarts. Store this, and not the Thing, to refer to it later. */
  readonly id: string;
  /** @internal */
  readonly node: TreeNode<Thing> = new TreeNode(this);
  /** @internal The last commit that has a change to this Thing or to what it holds. */
  changedIn = 0;
  /** @internal Its template, for as long as it has just that template's values and behaviors. */
  pattern: Template | undefined;
  #state: ThingState;

  /** @internal */
  constructor(world: World, id: string, state: ThingState) {
    this.world = world;
    this.id = id;
    this.#state = state;
  }

  /** @internal */
  get template(): Template {
    return this.#state.template;
  }

  /** The kind that it was made from. One from a world file is named `area/key`. */
  get kind(): string {
    return this.template.kind;
  }

  /** The key of the authored room, exit or placement that it was made from. */
  get origin(): string | undefined {
    return this.#state.origin;
  }

  /** False once it is destroyed or has left memory. */
  get exists(): boolean {
    return this.#state.status !== "gone";
  }

  /** Its name as it reads in a sentence: "a copper coin". Setting it is saved. */
  get name(): string {
    return this.read(Wording, "name") ?? "something";
  }

  set name(name: string) {
    this.write(Wording, "name", name);
  }

  /** What `look` shows of it. Setting it is saved. */
  get description(): string {
    return this.read(Wording, "description") ?? "";
  }

  set description(description: string) {
    this.write(Wording, "description", description);
  }

  /**
   * Is it of this kind, of one that inherits from it, or of one that has this trait?
   *
   * @example
   * ```ts
   * const rats = room.children.filter((each) => each.is("rat"));
   * ```
   */
  is(kindOrTrait: string): boolean {
    return this.template.lineage.has(kindOrTrait);
  }

  /** @internal Its own value, else its template's. */
  read<Value extends Json>(group: ValueGroup<Value>, key: string): Value | undefined {
    return readOverridden(this.#state.own, this.template.values, group, key);
  }

  /** @internal */
  readAll<Value extends Json>(group: ValueGroup<Value>): Readonly<Record<string, Value>> {
    return readAllOverridden(this.#state.own, this.template.values, group);
  }

  /** @internal `undefined` removes the value, even if the template has one. */
  write<Value extends Json>(group: ValueGroup<Value>, key: string, value: Value | undefined): void {
    const own = withOverride(this.#state.own, this.template.values, group, key, value);
    if (own === this.#state.own) return;
    this.change({ own });
    this.markChanged();
    if (group.name === Wording.name) this.publish(Altered, { thing: this });
  }

  /** @internal Lets a value follow the template again, if it is the same as the template's. */
  followTemplate(group: string, key: string): void {
    const own = withoutEcho(this.#state.own, this.template.values, group, key);
    if (own === this.#state.own) return;
    this.change({ own });
    this.markChanged();
  }

  /** What holds it. The universe and a character who is offline have none. */
  get parent(): Thing | undefined {
    return this.node.parent?.value;
  }

  /** Its parent, and then the others that `share` gave it. */
  get parents(): readonly Thing[] {
    const { parent, otherParents } = this.node;
    return parent ? [parent, ...otherParents].map((node) => node.value) : [];
  }

  /** @internal */
  get isShared(): boolean {
    return this.node.otherParents.length > 0;
  }

  /** What it holds, in order of arrival. The list stays as it is if they move while you walk it. */
  get children(): readonly Thing[] {
    return this.node.children;
  }

  /** Its parent, its parent's parent, and so on up to the universe. */
  get ancestors(): Thing[] {
    const ancestors: Thing[] = [];
    for (let above = this.parent; above; above = above.parent) ancestors.push(above);
    return ancestors;
  }

  /** The area that it is in, or itself if it is one. */
  get area(): Thing | undefined {
    return this.parent?.id === this.world.things.universeId ? this : this.parent?.area;
  }

  /**
   * Asks the old and the new parent and their ancestors, then moves. To take someone from room to
   * room, use `move`.
   * @returns the reason, if one refused.
   *
   * @example
   * ```ts
   * const reason = thing.moveTo(actor);
   * if (reason !== undefined) refuse(reason);
   * ```
   */
  moveTo(parent: Thing): string | undefined {
    const refusal = askTransfer(this, parent);
    if (refusal === undefined) relocate(this, parent);
    return refusal;
  }

  /**
   * Moves without asking, so that no lock or limit can refuse.
   *
   * @example
   * ```ts
   * for (const item of thing.children) item.placeIn(room);
   * ```
   */
  placeIn(parent: Thing): void {
    relocate(this, parent);
  }

  /**
   * Ends it, and all that it holds. It throws for a player's character.
   *
   * @example
   * ```ts
   * announce(room, text`${the(thing)} crumbles to dust.`);
   * thing.destroy();
   * ```
   */
  destroy(): void {
    this.world.things.destroy(this);
  }

  /** All the behaviors that it has now. */
  get behaviors(): readonly Behavior[] {
    return this.#state.behaviors.running;
  }

  /**
   * Its first behavior of this type, if it has one.
   *
   * @example
   * ```ts
   * const isLocked = thing.find(Lockable)?.state.locked ?? false;
   * ```
   */
  find<S extends FieldSchemas>(type: BehaviorType<S>): Behavior<S> | undefined {
    for (const behavior of this.behaviors)
      if (behavior.type === type) return behavior as Behavior<S>;
    return undefined;
  }

  /** All its behaviors of this type. */
  findAll<S extends FieldSchemas>(type: BehaviorType<S>): Behavior<S>[] {
    return this.behaviors.filter((behavior) => behavior.type === type) as Behavior<S>[];
  }

  /**
   * Does it have a behavior of this type?
   *
   * @example
   * ```ts
   * const players = room.children.filter((each) => each.has(Player));
   * ```
   */
  has(type: BehaviorType): boolean {
    return this.find(type) !== undefined;
  }

  /**
   * Finds a behavior, or politely refuses the command.
   *
   * @example
   * ```ts
   * thing.require(Lockable, "That has no lock.").update({ locked: false });
   * ```
   */
  require<S extends FieldSchemas>(type: BehaviorType<S>, refusal?: Message): Behavior<S> {
    return this.find(type) ?? refuse(refusal ?? coreSays.cannot());
  }

  /**
   * Adds a behavior, even if it has one of this type already. The game must list the type.
   *
   * @example
   * ```ts
   * if (!thing.has(Wandering)) thing.attach(Wandering, { chancePercent: 25 });
   * ```
   */
  attach<S extends FieldSchemas>(type: BehaviorType<S>, state?: StateInput<S>): Behavior<S> {
    const behavior = new Behavior(type, this, firstState(this, this.#state.behaviors, type, state));
    this.#setRunning([...this.behaviors, behavior]);
    behavior.activate();
    behavior.run("created");
    return behavior;
  }

  /**
   * Removes one of its behaviors, with that behavior's state and timers.
   *
   * @example
   * ```ts
   * for (const wandering of thing.findAll(Wandering)) thing.detach(wandering);
   * ```
   */
  detach(behavior: Behavior): void {
    if (!behavior.isAttached || behavior.thing !== this) return;
    if (behavior.part) behavior.part.detach(behavior);
    else {
      behavior.deactivate();
      this.#setRunning(this.behaviors.filter((other) => other !== behavior));
    }
  }

  /**
   * Tells the Things in `scope` of an event, and then the modules' listeners.
   *
   * @example
   * ```ts
   * const Thundered = defineEvent<{ loudness: number }>("thundered");
   * room.publish(Thundered, { loudness: 3 }, "SelfDown");
   * ```
   */
  publish<Payload>(
    type: EventType<Payload>,
    event: NoInfer<Payload>,
    scope: Scope = "SelfOnly",
  ): void {
    this.world.events.publish(type, event, audienceOf(this, scope));
  }

  /**
   * Asks the Things in `scope`, and then the modules' listeners.
   * @returns the reason, if one cancelled.
   *
   * @example
   * ```ts
   * const reason = thing.request(Burning, { actor, thing });
   * if (reason !== undefined) refuse(reason);
   * ```
   */
  request<Payload>(
    type: RequestType<Payload>,
    payload: NoInfer<Payload>,
    scope: Scope = "SelfOnly",
  ): string | undefined {
    return this.world.events.request(type, payload, audienceOf(this, scope));
  }

  /** Is someone connected to it? False for a character who has lost their connection. */
  get isPlayed(): boolean {
    return this.session !== undefined;
  }

  /** @internal The connection of whoever is playing it. */
  get session(): ISession | undefined {
    return this.#state.session;
  }

  /**
   * Shows a paragraph to whoever is playing it, once the turn is saved.
   *
   * @example
   * ```ts
   * actor.tell(text`${the(thing)} is warm to the touch.`);
   * ```
   */
  tell(message: Message, channel = "info"): void {
    if (this.session) this.send(textEvent(behindReason(this.world, message), channel));
  }

  /**
   * Sends a structured event to whoever is playing it, once the turn is saved.
   *
   * @example
   * ```ts
   * actor.send({ type: "vitals", bars: [{ name: "nerve", value: 3, max: 6 }] });
   * ```
   */
  send(event: ServerEvent): void;
  /** @internal */
  send(event: ServerEvent | Envelope): void;
  send(event: ServerEvent | Envelope): void {
    if (!this.session) return;
    const envelope = event instanceof Envelope ? event : new Envelope(inWordsOf(this, event));
    this.world.outbox.add(this.session, envelope);
  }

  /** Its clickable name, which each reader gets as they know it. `text` and sentences call this for you. */
  mention(): StyledSpan {
    return nameOf(this);
  }

  /** @internal */
  get state(): ThingState {
    return this.#state;
  }

  /** @internal */
  change(changes: Partial<ThingState>): void {
    const before = this.#state;
    this.world.journal.onRollback(() => this.#become(before));
    this.#become({ ...before, ...changes });
    if (changes.own || changes.template) this.world.things.rewrites += 1;
    if (this.#state.session !== before.session) this.world.things.trackSession(this);
  }

  /** @internal */
  markChanged(): void {
    if (!this.exists)
      throw new Error(`Cannot change ${this.name}: it was destroyed or has left memory.`);
    if (this.#state.status === "derived") this.change({ status: "stored" });
    this.world.unsaved.addThing(this);
    if (viewsDiffer(this)) this.world.events.publish(Touched, { thing: this }, []);
  }

  #become(state: ThingState): void {
    const { template, own, behaviors } = state;
    const isPlain =
      behaviors.running.length === template.behaviors.length &&
      behaviors.running.every(({ base }) => base) &&
      !behaviors.parts &&
      // The options that it was made with are part of its template.
      Object.keys(own).every((group) => group === "options" || group === Custody.name);
    this.#state = state;
    this.pattern = isPlain ? template : undefined;
  }

  #setRunning(running: readonly Behavior[]): void {
    this.change({ behaviors: { ...this.#state.behaviors, running } });
    this.markChanged();
    this.world.events.publish(MayLookOtherwise, { thing: this }, []);
  }
}
