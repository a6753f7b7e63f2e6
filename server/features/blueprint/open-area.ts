import type { Compiled } from "../../engine/compiler/compiler.ts";
import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import { roomsAmong, writtenSerials, writtenTargets } from "./as-written.ts";
import type { Plan, RoomPlans } from "./plans.ts";

/** A room's plans, or an area's one. */
export interface Planned extends Partial<RoomPlans> {
  /** Each comes after the one that it goes in. */
  readonly plans: readonly Plan[];

  readonly problems: readonly Problem[];
}

/** One area's definitions in memory, with as much as has been worked out from them. */
export class OpenArea {
  readonly definitions: Definitions;
  /** By key. */
  readonly compiled: Map<string, Compiled>;
  /** By the origin of the area, or of a room. */
  readonly planned: Map<string, Planned>;
  /** Something has asked for it since the last time that idle areas were closed. */
  isInUse = true;
  #rooms: string[] | undefined;
  #inbound: Map<string, string[]> | undefined;
  #roomsBySerial: Map<string, string> | undefined;

  /** It takes over what was worked out for an `earlier` version. */
  constructor(definitions: Definitions, earlier?: OpenArea) {
    this.definitions = definitions;
    this.compiled = earlier?.compiled ?? new Map();
    this.planned = earlier?.planned ?? new Map();
  }

  get rooms(): readonly string[] {
    this.#rooms ??= roomsAmong(this.definitions).map(([id]) => id);
    return this.#rooms;
  }

  /** Those of its rooms that are written with an exit to an address. */
  roomsLeadingTo(address: string): readonly string[] {
    if (!this.#inbound) {
      this.#inbound = new Map();
      for (const [id, room] of roomsAmong(this.definitions)) {
        for (const to of writtenTargets(id, room)) {
          const sources = this.#inbound.get(to);
          if (!sources) this.#inbound.set(to, [id]);
          else if (sources.at(-1) !== id) sources.push(id);
        }
      }
    }
    return this.#inbound.get(address) ?? [];
  }

  roomWith(serial: string): string | undefined {
    this.#roomsBySerial ??= new Map(
      roomsAmong(this.definitions).flatMap(([id, room]) =>
        writtenSerials(room).map((each) => [each, id] as const),
      ),
    );
    return this.#roomsBySerial.get(serial);
  }
}

/** Most rooms have so few plans that an index would cost more than it saves. */
const FEW_PLANS = 16;

const indexes = new WeakMap<Planned, Map<string, Plan>>();

/** One of a room's plans, by the identity of its origin. */
export function planAmong(planned: Planned, identity: string): Plan | undefined {
  const { plans } = planned;
  if (plans.length <= FEW_PLANS)
    return plans.find(
      ({ origin }) => origin === identity || (identity[0] === "#" && origin.endsWith(identity)),
    );
  const index =
    indexes.get(planned) ?? new Map(plans.map((plan) => [identityOf(plan.origin), plan]));
  indexes.set(planned, index);
  return index.get(identity);
}
