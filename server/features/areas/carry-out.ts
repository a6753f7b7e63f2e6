import { faultOf } from "../../engine/core/fault-of.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import type { Plan } from "../blueprint/plans.ts";
import { reconcile } from "../live-update/reconcile.ts";
import { raiseBare } from "../live-update/structure.ts";

/**
 * Makes what is missing of some plans, and shelves the `suspects` that have none. If a game's hook throws
 * for one plan, players must still get the rest. So a placement is left for the next load, and anything else is made without its hooks.
 */
export function carryOut(
  world: World,
  plans: readonly Plan[],
  suspects: readonly Thing[] = [],
): void {
  const attempt = (some: readonly Plan[], doubted: readonly Thing[]): unknown =>
    faultOf(world, () => reconcile(world, { plans: some, suspects: doubted, isLibraryNew: false }));
  if (attempt(plans, suspects) === undefined) return;
  const mendOne = (plan: Plan): unknown => {
    const fault = attempt([plan], []);
    if (fault !== undefined && !plan.placement) raiseBare(world, plan);
    return fault;
  };
  const faults = [
    ...plans.map((plan) => [plan.origin, mendOne(plan)]),
    [undefined, attempt([], suspects)],
  ];
  const [origin, err] = faults.find(([, fault]) => fault !== undefined) ?? [];
  if (err) world.log.error({ err, origin }, "A hook threw while an area was being made");
}
