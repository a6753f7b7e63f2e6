import { defineHandler, Player, reference, tellReason } from "hearthwild";
import { begin } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { mayBegin } from "./progress.ts";

export const beginQuest = defineHandler({
  name: "begin_quest",
  summary: "Begins a quest for the actor. It does not apply if they may not begin it now",
  args: { quest: reference("quest", { farReaching: true }) },
  run({ self: speaker, actor: player, args }) {
    const quest = player?.has(Player) && questsFor(player).find(({ key }) => key === args.quest);
    if (!player || !quest || !mayBegin(player, quest)) return false;
    const reason = begin({ player, quest, speaker });
    if (reason === undefined) return;
    tellReason(player, reason);
    return false;
  },
});
