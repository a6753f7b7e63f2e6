import type { BehaviorType } from "./behavior-type.ts";
import { defineEvent } from "./events.ts";
import { defineService } from "./service.ts";
import type { Thing } from "./thing.ts";

/** The types that `BehaviorChanged` is published for. */
export const WatchedBehaviors = defineService((): ReadonlySet<BehaviorType> => new Set());

/** A Thing in memory has been given a behavior, or has shed one. To be loaded or unloaded is neither. Only the game's own listeners hear it. */
export const BehaviorChanged = defineEvent<{
  readonly thing: Thing;
  readonly type: BehaviorType;
  /** It has one of that type now. */
  readonly has: boolean;
}>("behavior changed");
