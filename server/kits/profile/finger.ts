import {
  defineCommand,
  findCharacter,
  hasFlag,
  knowsByName,
  languageOf,
  type Message,
  meantBy,
  millisecondsIn,
  needsArgs,
  Player,
  refuse,
  styled,
  type Thing,
  text,
} from "hearthwild";
import { absenceOf } from "./afk.ts";
import { read } from "./appearance.ts";
import { profileSays, fingerSays as says } from "./common/sentences.ts";
import { pronounsOf } from "./preferences.ts";
import { Profile, profileOf } from "./profile.ts";

export const finger = defineCommand({
  name: "finger",
  aliases: ["whois"],
  usage: "finger PLAYER",
  topic: "talking",
  quiet: true,
  help: "Shows a player's title, pronouns and description, and when they were last here. They need not be playing.",
  guards: [needsArgs(says.whom())],
  run({ world, actor, args }) {
    const self = meantBy(languageOf(actor.world), args, ["me"]) ? actor : undefined;
    const player = findCharacter(world, args) ?? self ?? refuse(says.nobody());
    const name = styled("strong", player.require(Player).state.username);
    if (!knowsByName(actor, player)) {
      actor.tell([name]);
      return actor.tell(says.notSeen());
    }
    const [title, description] = [read(actor, player, "title"), read(actor, player, "description")];
    actor.tell(title ? text`${name} ${profileSays.title({ title })}` : [name]);
    if (description) actor.tell(description);
    actor.tell(says.pronouns({ pronouns: pronounsOf(player) }));
    actor.tell(presenceOf(player, actor));
  },
});

export function noteLeaving(player: Thing): void {
  profileOf(player).update({ leftAt: player.world.clock.now() });
}

/** In whole days, since the minute at which one character left would point to the next of their account. */
function presenceOf(player: Thing, reader: Thing): Message {
  if (player.isPlayed) return hasFlag(player, "afk") ? absenceOf(player, reader) : says.playing();
  const now = player.world.clock.now();
  const leftAt = player.parent ? now : player.find(Profile)?.state.leftAt;
  if (leftAt === undefined) return says.notSeen();
  return says.lastHere({ days: Math.max(0, Math.floor((now - leftAt) / millisecondsIn("1d"))) });
}
