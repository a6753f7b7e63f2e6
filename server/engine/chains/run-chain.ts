import type { JsonObject } from "../core/json.ts";
import { ownerOf, Part, partIf } from "../core/part.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import { warn } from "../core/warnings.ts";
import { isAimed, livePartsOf } from "../core/whole-thing.ts";
import type { World } from "../core/world.ts";
import type { Binding, HandlerCall } from "./binding.ts";
import { conditionHolds } from "./binding-condition.ts";
import { defaultsOf, ownChainOf } from "./chain.ts";
import type { HandlerResult } from "./handler.ts";
import { Handlers, UndoBinding } from "./handler.ts";
import { RoomAddresses, withRoomAddresses } from "./room-addresses.ts";
import type { TriggerOccasion } from "./trigger.ts";
import { Triggered, Triggers } from "./trigger.ts";

/** A binding, with the Thing or part that has it. */
interface Link {
  readonly subject: Thing | Part;
  readonly binding: Binding;
}

interface Frame {
  readonly self: Thing;
  readonly binding: Binding;
}

/** A cascade that branches can be all but endless without ever being deep. */
const MAX_CALLS = 10_000;

/** Decides whether a Thing's handlers may act on whoever set them off. If not, they are given no actor. */
export const MayActOn = defineService<(self: Thing, actor: Thing) => boolean>(() => () => true);

/** The bindings that are running inside one another. It is empty between turns. */
const Cascade = defineService(() => ({ frames: [] as Frame[], calls: 0, isCutShort: false }));

/**
 * Runs a chain until a handler ends it. A Thing's has its parts' bindings after its own, unless the
 * event is aimed. @returns whether any binding applied.
 */
export function runChain(subject: Thing | Part, event: string, occasion: TriggerOccasion): boolean {
  if (isHandledByModule(ownerOf(subject), event, occasion)) return true;
  const parts = subject instanceof Part || isAimed(event) ? [] : livePartsOf(subject);
  const links: Link[] = [];
  for (const each of [subject, ...parts])
    for (const binding of ownChainOf(each, event)) links.push({ subject: each, binding });
  for (const binding of defaultsOf(subject, event)) links.push({ subject, binding });
  return runLinks(links, occasion);
}

function isHandledByModule(self: Thing, trigger: string, occasion: TriggerOccasion): boolean {
  const { events } = self.world;
  if (!events.isHeard(Triggered)) return false;
  let isHandled = false;
  const handled = (): void => {
    isHandled = true;
  };
  events.publish(Triggered, { trigger, self, occasion, handled }, []);
  return isHandled;
}

export function runLinks(links: readonly Link[], occasion: TriggerOccasion): boolean {
  let applied = false;
  for (const link of links) {
    const { subject, binding } = link;
    const self = ownerOf(subject);
    if (!self.exists) break;
    const isDue = !binding.if || conditionHolds(binding.if, subject, occasion);
    self.world.events.tracer.value?.note(
      self,
      `${binding.on} → ${binding.call} on ${subject.name}${isDue ? "" : ", skipped by its `if`"}`,
    );
    if (!isDue) continue;
    const result = withinLimits({ self, binding }, () => runWhole(link, occasion));
    applied ||= result !== false;
    if (result === true) break;
  }
  return applied;
}

function runWhole({ subject, binding }: Link, occasion: TriggerOccasion): HandlerResult {
  const { world } = subject;
  try {
    return world.journal.atomically(() => runBinding(subject, binding, occasion));
  } catch (error) {
    if (!(error instanceof UndoBinding)) throw error;
    error.explain(occasion.actor);
    return binding.stop || world.use(Triggers).get(binding.on)?.stopsWhenUndone || undefined;
  }
}

export function runBinding(
  subject: Thing | Part,
  binding: Binding,
  occasion: TriggerOccasion,
  isAllOrNone = false,
): HandlerResult {
  const self = ownerOf(subject);
  const { world } = self;
  const argsOf = ({ call, with: args = {} }: HandlerCall): JsonObject =>
    withRoomAddresses(world.use(Handlers).get(call)?.args, args, world.use(RoomAddresses)(self));
  const { refund } = world.use(Handlers).get(binding.call) ?? {};
  const run = (call: HandlerCall): HandlerResult =>
    self.exists &&
    (world.use(Handlers).get(call.call) ?? MISSING).run({
      ...occasion,
      actor:
        occasion.actor && world.use(MayActOn)(self, occasion.actor) ? occasion.actor : undefined,
      world,
      self,
      part: partIf(subject),
      binding,
      isPaidFor: refund !== undefined && call !== binding,
      isAllOrNone,
      args: argsOf(call),
    });

  const first = run(binding);
  if (first === false) return false;
  const { also = [] } = binding;
  const results = [first, ...also.map(run)];
  const goods = results
    .slice(1)
    .filter((_, at) => !world.use(Handlers).get(also[at]?.call ?? "")?.onlyWords);
  if (refund && goods.length > 0 && goods.every((result) => result === false))
    throw new UndoBinding(refund());
  return binding.stop || results.includes(true) || undefined;
}

/** A saved binding may name a handler that the running game no longer has. */
const MISSING = { run: (): boolean => false };

export function withinLimits(frame: Frame, run: () => HandlerResult): HandlerResult {
  const { world } = frame.self;
  const cascade = world.use(Cascade);
  // The whole cascade ends, or a room of parrots would try every order of echoes.
  if (cascade.isCutShort) return false;
  cascade.calls = cascade.frames.length === 0 ? 1 : cascade.calls + 1;
  if (cascade.frames.length >= world.limits.triggerDepth || cascade.calls > MAX_CALLS) {
    cascade.isCutShort = true;
    reportLoop(world, [...cascade.frames, frame], cascade.calls);
    return false;
  }
  cascade.frames.push(frame);
  try {
    return world.agency.as(frame.self, run);
  } finally {
    cascade.frames.pop();
    if (cascade.frames.length === 0) cascade.isCutShort = false;
  }
}

// Not for players, but for builders.
function reportLoop(world: World, frames: readonly Frame[], calls: number): void {
  const links = new Set(
    frames.map(({ self, binding }) => `${self.name} (${binding.on}: ${binding.call})`),
  );
  const where = frames[0]?.self.parent?.name ?? "the world";
  const when = calls > MAX_CALLS ? `after ${MAX_CALLS} calls` : `${world.limits.triggerDepth} deep`;
  const message = `Triggers in ${where} set each other off in a loop, and were stopped ${when}: ${[...links].join(" → ")}.`;
  warn(world, message);
}
