import { type Module, roomOf } from "hearthwild";
import { Dark, darkvision, isDark } from "./darkness.ts";
import { Aflame, catchFire } from "./flames.ts";
import { Groper, noteWhatIsPutDown, sight } from "./groping.ts";
import { Lamp } from "./lamp.ts";
import { lampCommands, lampFits, useLamps } from "./lamp-commands.ts";
import { darkSays, fuelSays, lampSays } from "./light-sentences.ts";
import { noticeLight } from "./noticing.ts";
import { saveFuel } from "./saving-fuel.ts";

export { Dark, darkvision };

/** Dark rooms, and the torches, lamps and eyes to see in them by. */
export const light: Module = {
  givesWay: true,
  behaviors: [Dark, Lamp, Aflame, Groper],
  traits: { dark: { behaviors: { [Dark.name]: {} } } },
  stats: [darkvision],
  commands: lampCommands,
  fits: lampFits,
  circumstances: { dark: (thing) => isDark(roomOf(thing)) },
  perception: sight,
  sentences: [darkSays, lampSays, fuelSays],
  listen(on) {
    noticeLight(on);
    noteWhatIsPutDown(on);
    catchFire(on);
    saveFuel(on);
    useLamps(on);
  },
};
