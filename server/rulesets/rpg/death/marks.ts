import { defineSentences, type Mark, roomOf, type Thing } from "hearthwild";
import { OutcomeHandler } from "./outcomes.ts";
import { corpsesOf } from "./own-corpses.ts";

export const markSays = defineSentences("rpg.mark", { home: "Home", corpse: "Your corpse" });

/** Where a player would wake, and each corpse of theirs that is still worth the walk. */
export function markHomeAndCorpses(player: Thing): Mark[] {
  const home = player.world.use(OutcomeHandler).respawnRoom(player);
  const graves = corpsesOf(player)
    .filter(({ children }) => children.length > 0)
    .flatMap((corpse) => roomOf(corpse) ?? []);
  return [
    { room: home, label: markSays.home(), icon: "home" },
    ...[...new Set(graves)].map(
      (room): Mark => ({ room, label: markSays.corpse(), icon: "grave" }),
    ),
  ];
}
