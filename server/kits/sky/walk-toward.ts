import { defineService, Exit, type Thing } from "hearthwild";
import { isAt, type Leg, routeBetween } from "./route.ts";
import { takeLeg } from "./take-leg.ts";

const RETRY_MS = 15_000;

interface Plan {
  readonly address: string;
  /** The exits that would not let the walker by. */
  readonly barred: Set<Thing>;
  route: Leg[];
  waitsUntil: number;
}

/** Only saves searching. A plan is checked before each step, so it needs no saving and no undoing. */
const Plans = defineService(() => new WeakMap<Thing, Plan>());

/** Takes one step toward a room of the walker's area. Where every way is barred, it waits and tries again. */
export function walkToward(walker: Thing, room: Thing, address: string): void {
  const { world } = walker;
  const plan = planFor(walker, address);
  if (world.tick < plan.waitsUntil) return;
  if (!startsIn(room, plan.route)) plan.route = routeBetween(room, address, plan.barred);
  const [leg] = plan.route;
  if (!leg) {
    plan.barred.clear();
    plan.waitsUntil = world.tick + world.ticksIn(RETRY_MS);
  } else if (takeLeg(walker, leg)) plan.route = plan.route.slice(1);
  else {
    plan.barred.add(leg.exit);
    plan.route = [];
  }
}

function planFor(walker: Thing, address: string): Plan {
  const plans = walker.world.use(Plans);
  const last = plans.get(walker);
  const plan: Plan =
    last?.address === address ? last : { address, barred: new Set(), route: [], waitsUntil: 0 };
  plans.set(walker, plan);
  return plan;
}

/** The walker may have been moved since the route was found, or the exit rebuilt. */
function startsIn(room: Thing, [leg]: readonly Leg[]): boolean {
  if (!leg?.exit.exists || !leg.to.exists || leg.exit.parent !== room) return false;
  return isAt(leg.to, leg.exit.find(Exit)?.state.to ?? "");
}
