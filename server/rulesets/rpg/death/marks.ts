import { defineSentences, type MapMark, rehearse, roomOf, type Thing } from "hearthwild";
import { OutcomeHandler } from "./outcomes.ts";
import { corpsesOf } from "./own-corpses.ts";

export const markSays = defineSentences("rpg.mark", { home: "Home", corpse: "Your corpse" });

/** Where a player would wake, and each corpse of theirs that is still worth the walk. */
export function markHomeAndCorpses(player: Thing): MapMark[] {
  const { world } = player;
  // A game may charge, speak or build a room when it says where someone wakes.
  const home = rehearse(world, () => world.use(OutcomeHandler).respawnRoom(player));
  const graves = corpsesOf(player)
    .filter(({ children }) => children.length > 0)
    .flatMap((corpse) => roomOf(corpse) ?? []);
  return [
    ...(home.exists ? [{ room: home, label: markSays.home(), icon: "home" } as const] : []),
    ...[...new Set(graves)].map(
      (room): MapMark => ({ room, label: markSays.corpse(), icon: "grave" }),
    ),
  ];
}
