import { announce, spillAndDestroy, type Thing, the } from "hearthwild";
import { Dark } from "hearthwild/kits";
import { accuracy, armor } from "hearthwild/rpg";
import { affectSays } from "../words/magic-sentences.ts";
import { gameStat, lasting } from "./lasting.ts";

/** Those of spells that set none of Circle's affects. */
export const OTHER_EFFECTS = {
  armor: lasting("armored", {
    adds: [[armor, 2]],
    begins: "An unseen shield takes its place beside you.",
    ends: "Your unseen shield is gone.",
  }),
  bless: lasting("favored", {
    adds: [[accuracy, 2]],
    begins: "The gods look kindly on you.",
    ends: "The gods look elsewhere.",
  }),
  chill: lasting("numbed", {
    harmful: true,
    adds: [[gameStat("strength"), -1]],
    begins: "The cold saps your strength.",
    ends: "You are warm again.",
  }),
  strength: lasting("mighty", {
    adds: [[gameStat("strength"), 1]],
    begins: "New strength fills your limbs.",
    ends: "Your new strength ebbs.",
  }),
  conjured: lasting("conjured", { onEnd: comeApart }),
  darkness: lasting("darkened", { onEnd: lighten }),
} as const;

/** What it was given is left behind. */
function comeApart(servant: Thing): void {
  const { parent: room } = servant;
  if (!room) return;
  announce(room, affectSays.comesApart({ bearer: the(servant) }), { about: servant });
  spillAndDestroy(servant, room);
}

function lighten(room: Thing): void {
  const dark = room.find(Dark);
  if (dark) room.detach(dark);
}
