import {
  audit,
  defineCommand,
  languageOf,
  link,
  meantBy,
  refuse,
  series,
  type Thing,
} from "hearthwild";
import { guestsOf, saveGuest } from "./guests.ts";
import { discordSays as says } from "./sentences.ts";

export const discordCommand = defineCommand({
  name: "@discord",
  usage: ["@discord", "@discord mute NAME", "@discord unmute NAME"],
  topic: "moderation",
  role: "moderator",
  exact: true,
  help: "Keeps what one person writes on Discord out of the game, or lets it in again. They are not told. Alone, it lists who is muted.",
  run({ world, actor, args }) {
    if (args === "") return listMuted(actor);
    const [verb = "", name, ...more] = args.toLowerCase().split(/\s+/);
    const deed = meantBy(languageOf(world), verb, ["mute", "unmute"]);
    if (!name || more.length > 0 || !deed) refuse(says.usage());
    setMuted(actor, name, deed === "mute");
  },
});

function listMuted(moderator: Thing): void {
  const names = guestsOf(moderator.world)
    .filter(({ isMuted }) => isMuted)
    .map(({ name }) => link(`@discord unmute ${name}`, name));
  moderator.tell(names.length > 0 ? says.allMuted({ names: series(names) }) : says.noneMuted());
}

/** A username can pass from one person to another, so a mute falls on the latest to have used it. */
function setMuted(moderator: Thing, typed: string, isMuted: boolean): void {
  const named = guestsOf(moderator.world).filter(({ name }) => name.toLowerCase() === typed);
  const [latest = refuse(says.unheard())] = named;
  const guest = isMuted ? latest : (named.find((each) => each.isMuted) ?? latest);
  const { id, name } = guest;
  moderator.tell(isMuted ? says.muted({ name }) : says.unmuted({ name }));
  if (!!guest.isMuted === isMuted) return;
  saveGuest(moderator.world, { ...guest, isMuted });
  audit(moderator, {
    action: isMuted ? "discordmute" : "discordunmute",
    detail: `${name} (${id})`,
  });
}
