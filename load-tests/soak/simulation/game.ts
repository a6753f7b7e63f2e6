import { defineGame, type Game, type Module, Player, type PlayerFactory } from "hearthwild";
import { basic } from "hearthwild/basic";
import { groups } from "hearthwild/kits";
import { errands } from "./errands.ts";
import { ADMINS } from "./lines.ts";
import { mailing } from "./mailing.ts";
import { mischief } from "./mischief.ts";
import { giveSilver, silverwork } from "./silver.ts";

export const LIMITS = { linkDeadSeconds: 4, idleUnloadSeconds: 0 };

/** Admins may build and go anywhere. The others may be attacked. */
const createPlayer: PlayerFactory = async (...context) => {
  const setUp = await basic.createPlayer?.(...context);
  return (player) => {
    setUp?.(player);
    giveSilver(player);
    if (ADMINS.includes(player.name)) player.require(Player).update({ role: "admin" });
  };
};

/** Now and then a craft throws, after its ingredients have gone and its product is made. */
const clumsiness: Module = {
  kinds: { ingot: { events: [{ on: "crafted", call: "trip" }] } },
};

export function gameWith(...modules: Module[]): Game {
  const uses = [basic, mischief, groups, errands, mailing, silverwork, clumsiness, ...modules];
  return defineGame({ name: "simulation", uses, createPlayer });
}
