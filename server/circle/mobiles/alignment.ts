import { type Listen, Player, type Thing } from "hearthwild";
import { Died } from "hearthwild/rpg";
import { leaningOf } from "../facts/alignment.ts";
import { factOf, setFact } from "../facts/facts.ts";
import { MOBILE } from "../numbers/vnums.ts";
import { mobileSays } from "./sentences.ts";

/** A kill takes the killer this share of the way to the opposite of the victim's alignment. */
const SHARE_OF_THE_WAY = 1 / 16;

export function shiftAlignments(on: Listen): void {
  on(Died, ({ victim, credited }) => {
    if (!victim.is(MOBILE)) return;
    for (const player of credited)
      if (player.has(Player)) shift(player, -factOf(victim, "alignment"));
  });
}

function shift(player: Thing, toward: number): void {
  const [alignment, before] = [factOf(player, "alignment"), leaningOf(player)];
  setFact(player, "alignment", alignment + Math.trunc((toward - alignment) * SHARE_OF_THE_WAY));
  const leaning = leaningOf(player);
  if (leaning !== before) player.tell(mobileSays.leans({ leaning }));
}
