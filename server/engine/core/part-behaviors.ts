import equal from "fast-deep-equal";
import { Behavior } from "./behavior.ts";
import type { BehaviorType, FieldSchemas, StateInput, StateOf } from "./behavior-type.ts";
import { firstState } from "./first-state.ts";
import type { JsonObject } from "./json.ts";
import type { Part } from "./part.ts";
import type { BehaviorSet } from "./stored-behaviors.ts";

// A part rests until one of its behaviors is changed: it has no instances, and is read through its template.
// It then wakes, and gets a set of its own inside its owner's.

/** The behaviors of a part that is awake. */
function setOf({ owner, path }: Part): BehaviorSet | undefined {
  return owner.state.behaviors.parts?.get(path);
}

export function behaviorsOn(part: Part): readonly Behavior[] {
  return (
    setOf(part)?.running ??
    part.template.behaviors.map(({ type, state }) => new RestingBehavior(type, part, state))
  );
}

export function attachTo<S extends FieldSchemas>(
  part: Part,
  type: BehaviorType<S>,
  state?: StateInput<S>,
): Behavior<S> {
  const behavior = new Behavior(type, part, firstState(part.owner, wake(part), type, state));
  if (!suitsParts(type)) throw new Error(whyNotOnParts(type.name));
  setRunning(part, [...part.behaviors, behavior]);
  behavior.activate();
  behavior.run("created");
  return behavior;
}

export function detachFrom(part: Part, behavior: Behavior): void {
  const instance = behavior instanceof RestingBehavior ? behavior.woken() : behavior;
  instance.deactivate();
  setRunning(
    part,
    part.behaviors.filter((other) => other !== instance),
  );
}

function setRunning(part: Part, running: readonly Behavior[]): void {
  replaceSet(part, { ...wake(part), running });
  part.owner.markChanged();
}

/** Gives a part instances of its own. This alone changes nothing that is saved. */
function wake(part: Part): BehaviorSet {
  const awake = setOf(part);
  if (awake) return awake;
  const { behaviors } = part.template;
  const running = behaviors.map(({ type, state }) => new Behavior(type, part, state, state));
  const set = { running, dormant: [] };
  replaceSet(part, set);
  for (const behavior of running) behavior.activate();
  return set;
}

function replaceSet({ owner, path }: Part, set: BehaviorSet): void {
  const { behaviors } = owner.state;
  owner.change({ behaviors: { ...behaviors, parts: new Map(behaviors.parts).set(path, set) } });
}

/** Its hooks need an instance from the moment that its Thing is in memory. */
export function cannotRest({ hooks }: BehaviorType): boolean {
  return Boolean(hooks.attached ?? hooks.detached ?? hooks.tick);
}

/** Can a part have it? */
export function suitsParts({ options }: BehaviorType): boolean {
  return !(options.wholeOnly || options.indexed || options.onDemand);
}

export function whyNotOnParts(name: string): string {
  // Not for players, but for authors.
  return `The behavior "${name}" is for whole Things, so a part cannot have it. Give it to the part's owner, or make the part a Thing of its own.`;
}

/** A handle that keeps no state, so that two for the same behavior never disagree. */
class RestingBehavior extends Behavior {
  readonly #part: Part;

  constructor(type: BehaviorType, part: Part, state: JsonObject) {
    super(type, part, state, state);
    this.#part = part;
  }

  override get state(): StateOf<FieldSchemas> {
    return this.#instance?.state ?? this.#given?.state ?? super.state;
  }

  override get isAttached(): boolean {
    if (setOf(this.#part)) return this.#instance?.isAttached ?? false;
    return this.thing.exists && this.#given !== undefined;
  }

  override update(changes: Partial<StateOf<FieldSchemas>>): void {
    const isSame = Object.entries(changes).every(([field, value]) =>
      equal(this.state[field], value),
    );
    if (!isSame) this.woken().update(changes);
  }

  override schedule(timer: string, ticks: number): void {
    this.woken().schedule(timer, ticks);
  }

  override cancel(timer: string): void {
    this.#instance?.cancel(timer);
  }

  override ticksUntil(timer: string): number | undefined {
    return this.#instance?.ticksUntil(timer);
  }

  override followKind(fields?: readonly string[]): void {
    this.#instance?.followKind(fields);
  }

  override onDetach(cleanup: () => void): void {
    this.woken().onDetach(cleanup);
  }

  woken(): Behavior {
    if (this.isAttached) wake(this.#part);
    // As on a Thing, a change to one that has been detached goes nowhere.
    return this.#instance ?? new Behavior(this.type, this.#part, this.state as JsonObject);
  }

  get #instance(): Behavior | undefined {
    return setOf(this.#part)?.running.find(({ type, base }) => base && type === this.type);
  }

  get #given(): { readonly state: JsonObject } | undefined {
    return this.#part.template.behaviors.find(({ type }) => type === this.type);
  }
}
