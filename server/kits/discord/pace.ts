import type { World } from "hearthwild";
import type { Answer } from "./api.ts";

type Route = "post" | "read";

const LONGEST_BACKOFF_SECONDS = 300;
/** Discord bans an address that makes these mistakes often. */
const REFUSALS = [401, 403, 404];
export const REFUSED_WAIT_SECONDS = 900;

/** Knows when each route may next be used. It is in memory only, so a restart tries afresh. */
export class Pace {
  readonly #world: World;
  readonly #notBefore: Record<Route, number> = { post: 0, read: 0 };
  readonly #failures: Record<Route, number> = { post: 0, read: 0 };
  readonly #refused = new Set<Route>();

  constructor(world: World) {
    this.#world = world;
  }

  allows(route: Route): boolean {
    return this.#world.clock.now() >= this.#notBefore[route];
  }

  heed(route: Route, { status, body, waitSeconds, isGlobal }: Answer<unknown>): void {
    const { log } = this.#world;
    this.#hold(isGlobal ? ["post", "read"] : [route], waitSeconds);
    if (body) {
      this.#failures[route] = 0;
      if (this.#refused.delete(route)) log.info({ route }, "Discord accepts the bot again");
    } else if (REFUSALS.includes(status)) {
      this.#hold(status === 403 ? [route] : ["post", "read"], REFUSED_WAIT_SECONDS);
      if (this.#refused.has(route)) return;
      this.#refused.add(route);
      log.error(
        { route, status },
        "Discord refused the bot, and will be asked again every 15 minutes. Check its token, the channel's id and its permissions there",
      );
    } else if (status !== 400 || route === "read") {
      if (status === 429 && waitSeconds > 0) return;
      const failures = this.#failures[route]++;
      if (failures === 0)
        log.warn({ route, status }, "Discord is failing, and will be tried again");
      this.#hold(["post", "read"], Math.min(2 ** failures, LONGEST_BACKOFF_SECONDS));
    }
  }

  #hold(routes: readonly Route[], seconds: number): void {
    const until = this.#world.clock.now() + seconds * 1000;
    for (const route of routes) this.#notBefore[route] = Math.max(this.#notBefore[route], until);
  }
}
