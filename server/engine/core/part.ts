import type { Message } from "../words/phrase.ts";
import type { Behavior } from "./behavior.ts";
import type { BehaviorType, FieldSchemas, StateInput } from "./behavior-type.ts";
import { coreSays } from "./core-sentences.ts";
import type { EventType } from "./events.ts";
import { type Json, ownValue } from "./json.ts";
import { readAllOverridden, readOverridden, withOverride } from "./overrides.ts";
import { attachTo, behaviorsOn, detachFrom } from "./part-behaviors.ts";
import { CommonReader, plainWords } from "./readers.ts";
import { refuse } from "./refusal.ts";
import { synchronous } from "./synchronous.ts";
import {
  ChangedParts,
  Tags,
  type Template,
  type ValueGroup,
  type Values,
  Wording,
} from "./template.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/**
 * A piece of a Thing, addressed by its owner and a path such as "left-arm/hand". This object is only
 * a handle: a part costs nothing until it is changed, and the change is then kept in its owner's row.
 */
export class Part {
  /** The Thing that it belongs to, however deep. */
  readonly owner: Thing;
  /** What it is directly a piece of. */
  readonly whole: Thing | Part;
  /** The keys that lead to it from its owner, as `partAt` takes them. */
  readonly path: string;
  readonly #key: string;
  readonly #firstTemplate: Template;

  /** @internal */
  constructor(whole: Thing | Part, key: string, template: Template) {
    this.whole = whole;
    this.owner = whole instanceof Part ? whole.owner : whole;
    this.path = whole instanceof Part ? `${whole.path}/${key}` : key;
    this.#key = key;
    this.#firstTemplate = template;
  }

  /** @internal It follows a reload, for as long as its owner has this part. */
  get template(): Template {
    return ownValue(this.whole.template.parts, this.#key) ?? this.#firstTemplate;
  }

  /** The world that its owner is in. */
  get world(): World {
    return this.owner.world;
  }

  /** Its plain name: "hand". */
  get name(): string {
    return this.read(Wording, "name") ?? "";
  }

  /** Its name after its tags and those of the parts above it, in the game's words: "left hand". */
  get label(): string {
    const tags: string[] = [];
    for (let part: Thing | Part = this; part instanceof Part; part = part.whole)
      tags.unshift(...Object.keys(part.readAll(Tags)));
    return partWords(this.world, [...new Set(tags), this.name].join(" "));
  }

  /** All the behaviors that it has now. In each, `thing` is the owner and `part` is this part. */
  get behaviors(): readonly Behavior[] {
    return behaviorsOn(this);
  }

  /**
   * Its first behavior of this type, if it has one.
   *
   * @example
   * ```ts
   * partAt(thing, "drawer")?.find(Lockable)?.update({ locked: false });
   * ```
   */
  find<S extends FieldSchemas>(type: BehaviorType<S>): Behavior<S> | undefined {
    return this.findAll(type)[0];
  }

  /** All its behaviors of this type. */
  findAll<S extends FieldSchemas>(type: BehaviorType<S>): Behavior<S>[] {
    return this.behaviors.filter((behavior) => behavior.type === type) as Behavior<S>[];
  }

  /** Does it have a behavior of this type? */
  has(type: BehaviorType): boolean {
    return this.find(type) !== undefined;
  }

  /** Finds a behavior, or politely refuses the command. */
  require<S extends FieldSchemas>(type: BehaviorType<S>, refusal?: Message): Behavior<S> {
    return this.find(type) ?? refuse(refusal ?? coreSays.cannot());
  }

  /**
   * Adds a behavior, which is saved with the part's owner.
   *
   * @example
   * ```ts
   * partAt(thing, "drawer")?.attach(Container, { capacity: 3 });
   * ```
   */
  attach<S extends FieldSchemas>(type: BehaviorType<S>, state?: StateInput<S>): Behavior<S> {
    return attachTo(this, type, state);
  }

  /** Removes one of its behaviors, with that behavior's state and timers. */
  detach(behavior: Behavior): void {
    if (behavior.isAttached && behavior.thing === this.owner && behavior.part?.path === this.path)
      detachFrom(this, behavior);
  }

  /**
   * Tells this part alone of an event, and then the modules' listeners.
   *
   * @example
   * ```ts
   * const Poked = defineEvent<{ part: Part }>("poked");
   * const part = partAt(thing, "left-eye");
   * part?.publish(Poked, { part });
   * ```
   */
  publish<Payload>(type: EventType<Payload>, event: NoInfer<Payload>): void {
    this.hear(type, event);
    this.world.events.publish(type, event, []);
  }

  /** @internal Tells only its behaviors, and neither its owner nor the modules. */
  hear<Payload>(type: EventType<Payload>, event: NoInfer<Payload>): void {
    for (const behavior of this.behaviors) {
      for (const listener of behavior.type.listeners.get(type) ?? [])
        if (behavior.isAttached) synchronous(listener(behavior as never, event as never));
    }
  }

  /** @internal */
  read<Value extends Json>(group: ValueGroup<Value>, key: string): Value | undefined {
    return readOverridden(this.#own, this.template.values, group, key);
  }

  /** @internal */
  readAll<Value extends Json>(group: ValueGroup<Value>): Readonly<Record<string, Value>> {
    return readAllOverridden(this.#own, this.template.values, group);
  }

  /** @internal */
  write<Value extends Json>(group: ValueGroup<Value>, key: string, value: Value | undefined): void {
    const own = withOverride(this.#own, this.template.values, group, key, value);
    this.owner.write(ChangedParts, this.path, Object.keys(own).length > 0 ? own : undefined);
  }

  get #own(): Values {
    return (this.owner.read(ChangedParts, this.path) ?? {}) as Values;
  }
}

/** Finds a part by its path, such as "left-arm/hand". */
export function partAt(owner: Thing, path: string): Part | undefined {
  let part: Part | undefined;
  for (const key of path.split("/")) {
    const template = ownValue((part ?? owner).template.parts, key);
    if (!template) return undefined;
    part = new Part(part ?? owner, key, template);
  }
  return part;
}

/** The direct parts of a Thing or of another part. */
export function partsOf(whole: Thing | Part): Part[] {
  return Object.entries(whole.template.parts).map(
    ([key, template]) => new Part(whole, key, template),
  );
}

/** Its parts and theirs, the outermost first. */
export function allPartsOf(whole: Thing | Part): Part[] {
  const parts = partsOf(whole);
  for (const part of parts) parts.push(...partsOf(part));
  return parts;
}

/** The subject, if it is a part. */
export function partIf(subject: Thing | Part | undefined): Part | undefined {
  return subject instanceof Part ? subject : undefined;
}

/** The Thing itself, or the one that a part belongs to. */
export function ownerOf(subject: Thing | Part): Thing {
  return subject instanceof Part ? subject.owner : subject;
}

/** A part's name or label as the game words it. The standard bodies declare their keys. */
export function partWords(world: World, label: string): string {
  const reader = world.use(CommonReader);
  const reworded = reader.rewording(`part.${partKey(label)}`);
  return reworded ? plainWords(world, reworded({}, reader)) : label;
}

export function partKey(label: string): string {
  return label.replaceAll(" ", "-");
}
