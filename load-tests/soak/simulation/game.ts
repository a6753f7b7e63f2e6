import { defineGame, type Game, type Module, Player, type PlayerFactory } from "hearthwild";
import { basic } from "hearthwild/basic";
import { followCommands } from "../../../games/classic/groups/follow-commands.ts";
import { Following, followLeaders } from "../../../games/classic/groups/following.ts";
import { errands } from "./errands.ts";
import { ADMINS } from "./lines.ts";
import { mischief } from "./mischief.ts";

export const LIMITS = { linkDeadSeconds: 4, idleUnloadSeconds: 0 };

const following: Module = {
  behaviors: [Following],
  commands: followCommands,
  listen: followLeaders,
};

/** Admins may build and go anywhere. The others may be attacked. */
const createPlayer: PlayerFactory = async (...context) => {
  const setUp = await basic.createPlayer?.(...context);
  return (player) => {
    setUp?.(player);
    if (ADMINS.includes(player.name)) player.require(Player).update({ role: "admin" });
  };
};

export function gameWith(...modules: Module[]): Game {
  const uses = [basic, mischief, following, errands, ...modules];
  return defineGame({ name: "simulation", uses, createPlayer });
}
