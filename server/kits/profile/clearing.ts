import {
  audit,
  defineCommand,
  findCharacter,
  hasRole,
  languageOf,
  link,
  meantBy,
  Player,
  refuse,
  type Thing,
} from "hearthwild";
import { fingerSays, clearingSays as says } from "./common/sentences.ts";
import { erase, FIELDS, type Field, Profile, profileOf } from "./profile.ts";

export const profileCommand = defineCommand({
  name: "@profile",
  usage: ["@profile NAME", "@profile NAME clear title|description|afk"],
  topic: "moderation",
  role: "moderator",
  exact: true,
  help: "Shows what a player has written about themselves, or removes some of it. They are told, and the audit log keeps the words. To keep them from writing more, use `@mute`.",
  run({ world, actor, args }) {
    const [name, verb, typed = ""] = args.split(/\s+/);
    if (!name) refuse(says.usage());
    const player = findCharacter(world, name) ?? refuse(fingerSays.nobody());
    if (verb === undefined) return show(actor, player);
    const field = meantBy(languageOf(actor.world), typed, FIELDS);
    if (!field || !meantBy(languageOf(actor.world), verb, ["clear"])) refuse(says.usage());
    clear(actor, player, field);
  },
});

export function tellOfRemovals(player: Thing): void {
  const profile = player.find(Profile);
  if (!profile?.state.removed || !player.isPlayed) return;
  for (const field of profile.state.removed)
    player.tell(says.notice({ field: says.field({ field }) }), "system");
  profile.update({ removed: undefined });
}

function show(moderator: Thing, player: Thing): void {
  const name = player.require(Player).state.username;
  const entries = FIELDS.flatMap((field) => {
    const words = player.find(Profile)?.state[field]?.words;
    const clear = link(`@profile ${name} clear ${field}`, says.clear());
    return words ? [says.entry({ field: says.field({ field }), words, clear })] : [];
  });
  for (const entry of entries) moderator.tell(entry);
  if (entries.length === 0) moderator.tell(says.blank({ name }));
}

function clear(moderator: Thing, player: Thing, field: Field): void {
  const { username: name, role } = player.require(Player).state;
  if (!hasRole(moderator, role)) refuse(says.outranked({ name }));
  const profile = profileOf(player);
  const values = { name, field: says.field({ field }) };
  const { words } = profile.state[field] ?? refuse(says.nothing(values));
  erase(player, field);
  audit(moderator, { action: "clearprofile", target: player, detail: `${field}: ${words}` });
  moderator.tell(says.cleared(values));
  profile.update({ removed: [...(profile.state.removed ?? []), field] });
  tellOfRemovals(player);
}
