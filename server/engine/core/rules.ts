import type { BehaviorType } from "./behavior-type.ts";
import type { AnyEventType, Listener } from "./event-bus.ts";
import type { ProvidedService, Service } from "./service.ts";
/** The part of a game's rules that the core runs on. The folders above it keep their own parts, as services. */
export interface CoreRules {
  readonly behaviors: ReadonlyMap<string, BehaviorType>;
  readonly provisions: ReadonlyMap<Service<unknown>, ProvidedService>;
  readonly listeners: ReadonlyMap<AnyEventType, readonly Listener[]>;
}
