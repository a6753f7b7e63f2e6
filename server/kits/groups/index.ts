import { type Module, provide } from "hearthwild";
import { Allies } from "hearthwild/rpg";
import { followCommands } from "./follow-commands.ts";
import { followLeaders } from "./follow-leaders.ts";
import { Following, isLinkDead } from "./following.ts";
import { groupOf } from "./group.ts";
import { groupCommands } from "./group-commands.ts";
import { followSays, groupSays } from "./sentences.ts";

export { Following } from "./following.ts";
export { groupOf } from "./group.ts";

/** Following a leader from room to room, and groups that talk together and share their kills. */
export const groups: Module = {
  givesWay: true,
  behaviors: [Following],
  circumstances: { following: (thing) => thing.has(Following) },
  commands: [...followCommands, ...groupCommands],
  helpTopics: [
    {
      name: "company",
      text: "To travel with someone, `follow PLAYER`. They can then `group PLAYER` to take you in. Those of a group who are in the room and connected share each kill's experience, and each gets credit for it in a quest.",
    },
  ],
  sentences: [followSays, groupSays],
  provides: [provide(Allies, (player) => groupOf(player).filter((member) => !isLinkDead(member)))],
  listen: followLeaders,
};
