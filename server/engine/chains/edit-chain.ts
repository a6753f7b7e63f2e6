import equal from "fast-deep-equal";
import { z } from "zod";
import { ownerOf, type Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";
import { didYouMean } from "../text/suggest.ts";
import { type Binding, Chains, flagsOfBinding } from "./binding.ts";
import { defaultsOf, ownChainOf } from "./chain.ts";
import { setFlag } from "./flags.ts";
import { Handlers, whyNotFromParts } from "./handler.ts";
import { type Trigger, Triggers } from "./trigger.ts";

/**
 * Adds a binding to a Thing's or a part's chain: at the place `at`, counted from 0 as `chainOf`
 * lists them, or else at the end, or with `prepend` at the start. The change is saved.
 *
 * @example
 * ```ts
 * bind(thing, { on: "arriving", call: "say", with: { text: "Welcome, {actor}." } });
 * bind(thing, { on: "arriving", call: "emote", with: { text: "looks up" } }, 0);
 * ```
 */
export function bind(subject: Thing | Part, binding: Binding, at?: number): void {
  const owner = ownerOf(subject);
  const { behavior } = triggerFor(subject, binding.on);
  checkCall(subject, binding);
  const own = ownChainOf(subject, binding.on);
  const place = placeIn(subject, binding.on, at ?? (binding.prepend ? 0 : own.length));
  subject.write(Chains, binding.on, own.toSpliced(place, 0, binding));
  for (const flag of flagsOfBinding(binding)) setFlag(owner, flag);
  if (behavior && !owner.has(behavior)) owner.attach(behavior, {});
}

/**
 * Removes one binding from a chain, given as `chainOf` lists it or by its place there. Given a
 * handler's name, it removes all that handler's bindings.
 *
 * @example
 * ```ts
 * const greeting = chainOf(thing, "arriving").find(({ call }) => call === "say");
 * if (greeting) unbind(thing, "arriving", greeting);
 * ```
 */
export function unbind(
  subject: Thing | Part,
  trigger: string,
  which: Binding | number | string,
): void {
  const own = ownChainOf(subject, trigger);
  const rest =
    typeof which === "string"
      ? own.filter(({ call }) => call !== which)
      : own.toSpliced(indexIn(subject, trigger, which), 1);
  subject.write(Chains, trigger, rest.length > 0 ? rest : undefined);
}

/**
 * Moves one binding within its chain, so that it ends up at the place `to`. It is given as
 * `chainOf` lists it, or by its place there.
 *
 * @example
 * ```ts
 * moveBinding(thing, "arriving", 2, 0);
 * ```
 */
export function moveBinding(
  subject: Thing | Part,
  trigger: string,
  which: Binding | number,
  to: number,
): void {
  const own = [...ownChainOf(subject, trigger)];
  const moved = own.splice(indexIn(subject, trigger, which), 1);
  subject.write(Chains, trigger, own.toSpliced(placeIn(subject, trigger, to), 0, ...moved));
}

function triggerFor({ world }: Thing | Part, name: string): Trigger {
  const triggers = world.use(Triggers);
  const trigger = triggers.get(name);
  if (trigger) return trigger;
  throw new Error(`There is no trigger "${name}". ${didYouMean(`${name}`, [...triggers.keys()])}`);
}

function checkCall(subject: Thing | Part, { call, with: args = {} }: Binding): void {
  const handlers = subject.world.use(Handlers);
  const handler = handlers.get(call);
  if (!handler)
    throw new Error(
      `There is no handler "${call}". ${didYouMean(`${call}`, [...handlers.keys()])}`,
    );
  if (handler.wholeOnly && ownerOf(subject) !== subject) throw new Error(whyNotFromParts(call));
  const { error } = handler.args.safeParse(args);
  if (error) throw new TypeError(`Mend the \`with\` of "${call}":\n${z.prettifyError(error)}`);
}

/** Any place past the end is the end, which is still ahead of the defaults. */
function placeIn(subject: Thing | Part, trigger: string, place: number): number {
  if (Number.isInteger(place) && place >= 0) return place;
  throw new RangeError(
    `A place in the "${trigger}" chain of ${subject.name} is a whole number, from 0 for the first.`,
  );
}

/** Of two that are alike, the very one that `chainOf` gave is meant. */
function indexIn(subject: Thing | Part, trigger: string, which: Binding | number): number {
  triggerFor(subject, trigger);
  const own = ownChainOf(subject, trigger);
  const chain = [...own, ...defaultsOf(subject, trigger)];
  const same = typeof which === "number" ? which : chain.indexOf(which);
  const index = same >= 0 ? same : chain.findIndex((binding) => equal(binding, which));
  if (own[index]) return index;
  throw new RangeError(
    chain[index]
      ? `"${chain[index].call}" is the default end of the "${trigger}" chain, and stays there. To keep it from running, bind "stop".`
      : `The "${trigger}" chain of ${subject.name} has no such binding. Give one that \`chainOf\` lists, or its place there, from 0.`,
  );
}
