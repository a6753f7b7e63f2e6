import type { Limits } from "../limits/limits.ts";

type WaitingLimits = Pick<Limits, "signupWaitSeconds" | "waitingSignups" | "connectionsPerAddress">;

interface Seat {
  readonly address: string;
  readonly timer: NodeJS.Timeout;
}

/** Bounds the sign-ups that no connection attends. When it is full, the one that has waited longest goes. */
export class WaitingRoom {
  readonly #limits: WaitingLimits;
  readonly #evict: (token: string) => void;
  /** By token, oldest first. */
  readonly #seats = new Map<string, Seat>();

  constructor(limits: WaitingLimits, evict: (token: string) => void) {
    this.#limits = limits;
    this.#evict = evict;
  }

  seat(token: string, address: string): void {
    const { signupWaitSeconds, waitingSignups, connectionsPerAddress } = this.#limits;
    const timer = setTimeout(() => this.#turnOut(token), signupWaitSeconds * 1000).unref();
    this.#seats.set(token, { address, timer });
    // An address makes room among its own first, so that it cannot turn out everyone else.
    const own = [...this.#seats].filter(([, seat]) => seat.address === address);
    if (own.length > connectionsPerAddress) this.#turnOut(own[0]?.[0] ?? token);
    if (this.#seats.size > waitingSignups) this.#turnOut(this.#seats.keys().next().value ?? token);
  }

  /** False if it was not waiting. */
  leave(token: string): boolean {
    clearTimeout(this.#seats.get(token)?.timer);
    return this.#seats.delete(token);
  }

  #turnOut(token: string): void {
    this.leave(token);
    this.#evict(token);
  }
}
