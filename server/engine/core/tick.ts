import type { Behavior } from "./behavior.ts";
import { byId } from "./by-id.ts";
import { ownValue } from "./json.ts";
import { synchronous } from "./synchronous.ts";
import type { Thing } from "./thing.ts";
import { Ticked } from "./thing-events.ts";
import type { World } from "./world.ts";

/** One of a tick's turns. If `run` throws, `recover` gets a turn of its own. */
export interface TickTurn {
  readonly run: () => void;
  readonly recover?: () => void;
}

/** Advances game time, and lists the turns to run: due timers, listeners to `Ticked`, then each ticking behavior of the areas that are awake. */
export function beginTick(world: World, awakeAreas: Iterable<Thing>): TickTurn[] {
  const { agency } = world;
  const tick = world.advanceTick();
  const turns = world.scheduler.dueAt(tick).flatMap((behavior) => timerTurns(behavior, tick));
  for (const listener of world.rules.listeners.get(Ticked) ?? [])
    turns.push({
      run: () => agency.as("rules", () => synchronous(listener({ world, tick } as never))),
    });
  for (const area of [...awakeAreas].sort(byId)) {
    for (const behavior of world.scheduler.tickersIn(area))
      turns.push({ run: () => agency.as(behavior.thing, () => behavior.run("tick")) });
  }
  return turns;
}

function timerTurns(behavior: Behavior, tick: number): TickTurn[] {
  const isDue = (timer: string): boolean =>
    behavior.isAttached && (behavior.timers?.[timer] ?? Number.POSITIVE_INFINITY) <= tick;
  // Sorted, since a database does not keep the order of keys.
  return Object.entries(behavior.timers ?? {})
    .sort(([a, aDue], [b, bDue]) => aDue - bDue || (a < b ? -1 : 1))
    .map(([timer]) => timer)
    .filter(isDue)
    .map((timer) => ({
      run(): void {
        if (!isDue(timer)) return;
        behavior.cancel(timer);
        behavior.world.agency.as(behavior.thing, () =>
          synchronous(ownValue(behavior.type.timers, timer)?.(behavior as never)),
        );
      },
      // Rolling back restores the timer, which would then fail again on every tick.
      recover(): void {
        if (isDue(timer)) behavior.cancel(timer);
      },
    }));
}
