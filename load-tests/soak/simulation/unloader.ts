import type { Module, Thing, World } from "hearthwild";
import { Sweeping, Unloading } from "../../../server/engine/core/thing-events.ts";
import { lastingAreas } from "../../../server/features/areas/keep-areas.ts";
import { isUnfinished } from "../../../server/features/areas/make-area.ts";
import { AreaLoaded } from "../../../server/features/areas/settle-area.ts";
import {
  keyOfArea,
  loadedAreas,
  MadeAreas,
} from "../../../server/features/blueprint/made-areas.ts";
import { Dice } from "./dice.ts";

/** How often authored areas have left memory, and come back. */
export interface Traffic {
  unloads: number;
  reloads: number;
}

/**
 * Tells each sweep which authored areas count as idle, with dice of its own. The sweep does the rest, and
 * keeps those that players are in. An area that a player is near may go too, as if it were slow to be fetched.
 */
export class Unloader {
  readonly traffic: Traffic = { unloads: 0, reloads: 0 };
  readonly #dice: Dice;
  readonly #percent: number;
  readonly #gone = new Set<string>();

  /** With no seed, it keeps every area. */
  constructor(seed?: number) {
    this.#dice = new Dice(~(seed ?? 0));
    this.#percent = seed === undefined ? 0 : this.#dice.between(30, 100);
  }

  /** For a game whose `idleUnloadSeconds` is 0. */
  readonly module: Module = {
    listen: (on) => {
      on(Sweeping, ({ world }) => this.#choose(world));
      on(Unloading, ({ unit }) => {
        if (keyOfArea(unit) === undefined) return;
        this.#gone.add(unit.id);
        this.traffic.unloads += 1;
      });
      on(AreaLoaded, ({ area }) => {
        if (this.#gone.delete(area.id)) this.traffic.reloads += 1;
      });
    },
  };

  #choose(world: World): void {
    for (const area of loadedAreas(world)) {
      if (!mustStay(area) && this.#dice.chance(this.#percent)) world.things.needed.delete(area);
      else world.things.needed.add(area);
    }
  }
}

function mustStay(area: Thing): boolean {
  const { world, id } = area;
  const isListed = world.records(MadeAreas).get(id)?.staysLoaded === true;
  return isListed || isUnfinished(area) || lastingAreas(world).includes(keyOfArea(area) ?? "");
}
