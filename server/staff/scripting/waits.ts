import { z } from "zod";
import { chainOf } from "../../engine/chains/chain.ts";
import { withinLimits } from "../../engine/chains/run-chain.ts";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { partAt } from "../../engine/core/part.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { fingerprintOf } from "../../engine/text/fingerprint.ts";
import { Budgets } from "./budget.ts";
import { fault } from "./sandbox.ts";
import { type ScriptContext, scriptsIn } from "./script.ts";

const MOST_WAITS = 100;
const LONGEST_DELAY_SECONDS = 128;

const state = {
  label: z.string(),
  on: z.string(),
  part: z.string().optional(),
  /** Which script waits: the one with this code, or else at this place among so many. */
  script: z.object({ fingerprint: z.int(), place: z.int(), among: z.int() }),
  actor: z.string().optional(),
  item: z.string().optional(),
  /** The seconds by which it was last put off. */
  delay: z.int().optional(),
};

/** Runs a script whose wait is over. */
export const Resume = defineService<(context: ScriptContext) => void>(() => () => undefined);

/** One wait of a script. Each ends in a turn of its own, so one that fails holds up no other. */
export const Wait = defineBehavior({
  name: "hearthwild.wait",
  internal: true,
  keptFromRestores: true,
  state,
  timers: { end },
});

export function wait(context: ScriptContext, seconds: number, label: string): void {
  const { world, self, part, binding, args, actor, item } = context;
  const scripts = scriptsIn(chainOf(part ?? self, binding.on));
  const place = scripts.findIndex(({ code }) => code === args.code);
  if (place < 0) fault("Only a script that is bound to a Thing can wait.");
  // One whose turn threw has lost its timer.
  for (const each of self.findAll(Wait))
    if (each.ticksUntil("end") === undefined) self.detach(each);
  if (self.findAll(Wait).length >= MOST_WAITS)
    fault(`A Thing can have ${MOST_WAITS} waits at a time, and no more.`);
  const script = { fingerprint: fingerprintOf(args.code), place, among: scripts.length };
  const about = { part: part?.path, actor: actor?.id, item: item?.id };
  self
    .attach(Wait, { label, on: binding.on, script, ...about })
    .schedule("end", world.ticksIn(seconds * 1000));
}

/** One that the budget has no room for is late, but not lost. */
function end(ending: Behavior<typeof state>): void {
  const { thing, world } = ending;
  if (world.use(Budgets).isSpent(thing.area)) {
    // Further each time, or putting off a hoard of them would itself fill every tick.
    const delay = Math.min(2 * (ending.state.delay ?? 0.5), LONGEST_DELAY_SECONDS);
    ending.update({ delay });
    ending.schedule("end", world.ticksIn(delay * 1000));
  } else {
    thing.detach(ending);
    resume(thing, ending.state);
  }
}

function resume(
  self: Thing,
  { on, label, script, ...about }: Behavior<typeof state>["state"],
): void {
  const { world } = self;
  const part = about.part === undefined ? undefined : partAt(self, about.part);
  const scripts = scriptsIn(chainOf(part ?? self, on));
  const args =
    scripts.find((each) => fingerprintOf(each.code) === script.fingerprint) ??
    (scripts.length === script.among ? scripts[script.place] : undefined);
  if (!args) return;
  // No handler reaches someone who has gone to another area, so nor does a script.
  const [actor, item] = [about.actor, about.item].map((id) => {
    const thing = id === undefined ? undefined : world.things.find(id);
    return thing?.area && thing.area === self.area ? thing : undefined;
  });
  const binding = { on, call: "script", with: args };
  const context = { world, self, part, binding, args, actor, item, label };
  withinLimits({ self, binding }, () => world.use(Resume)(context));
}
