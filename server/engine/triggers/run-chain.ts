import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";
import { Player } from "../players/player.ts";
import { hasRole } from "../players/roles.ts";
import type { Binding, Call } from "./binding.ts";
import { conditionHolds } from "./binding-condition.ts";
import { chainOf } from "./chain.ts";
import type { HandlerResult } from "./handler.ts";
import type { Occasion } from "./trigger.ts";

interface Frame {
  readonly self: Thing;
  readonly binding: Binding;
}

/** The bindings that are running inside one another. It is empty between turns. */
const Cascade = defineService(() => ({ frames: [] as Frame[], isCutShort: false }));

/** Runs a Thing's chain until a handler ends it. @returns whether any binding applied. */
export function runChain(
  self: Thing,
  event: string,
  occasion: Occasion,
  chain = chainOf(self, event),
): boolean {
  let applied = false;
  for (const binding of chain) {
    if (!self.exists) break;
    const isDue = !binding.if || conditionHolds(binding.if, self, occasion);
    self.world.events.tracer?.note(
      self,
      `${event} → ${binding.call} on ${self.name}${isDue ? "" : ", skipped by its `if`"}`,
    );
    if (!isDue) continue;
    const result = withinDepthLimit({ self, binding }, () => runBinding(self, binding, occasion));
    applied ||= result !== false;
    if (result === true) break;
  }
  return applied;
}

function runBinding(self: Thing, binding: Binding, occasion: Occasion): HandlerResult {
  const { world } = self;
  const run = (call: Call): HandlerResult =>
    self.exists &&
    (world.rules.handlers.get(call.call) ?? MISSING).run({
      ...occasion,
      world,
      self,
      args: call.with ?? {},
    });

  const first = run(binding);
  if (first === false) return false;
  const results = [first, ...(binding.also ?? []).map(run)];
  return binding.stop || results.includes(true) || undefined;
}

/** A saved binding may name a handler that the running game no longer has. */
const MISSING = { run: (): boolean => false };

function withinDepthLimit(frame: Frame, run: () => HandlerResult): HandlerResult {
  const { world } = frame.self;
  const cascade = world.use(Cascade);
  // The whole cascade ends, or a room of parrots would try every order of echoes.
  if (cascade.isCutShort) return false;
  if (cascade.frames.length >= world.limits.triggerDepth) {
    cascade.isCutShort = true;
    reportLoop(world, [...cascade.frames, frame]);
    return false;
  }
  cascade.frames.push(frame);
  try {
    return run();
  } finally {
    cascade.frames.pop();
    if (cascade.frames.length === 0) cascade.isCutShort = false;
  }
}

function reportLoop(world: World, frames: readonly Frame[]): void {
  const links = new Set(
    frames.map(({ self, binding }) => `${self.name} (${binding.on}: ${binding.call})`),
  );
  const where = frames[0]?.self.parent?.name ?? "the world";
  const message = `Triggers in ${where} set each other off in a loop, and were stopped ${world.limits.triggerDepth} deep: ${[...links].join(" → ")}.`;
  world.log.warn({}, message);
  for (const { thing } of world.all(Player))
    if (hasRole(thing, "builder")) thing.tell(message, "system");
}
