import {
  type Command,
  canSee,
  defineCommand,
  draftOf,
  echo,
  findMany,
  knowsByName,
  languageOf,
  type Message,
  maySpeak,
  meantBy,
  nameFor,
  needsArgs,
  Player,
  playerName,
  refuse,
  relay,
  statOf,
  type TextPiece,
  type Thing,
} from "hearthwild";
import { Combatant, health, leftInPool, profileOf } from "hearthwild/rpg";
import {
  Following,
  followersOf,
  isKnownTo,
  isLinkDead,
  namedFor,
  stopFollowing,
} from "./following.ts";
import { groupOf } from "./group.ts";
import { groupSays } from "./sentences.ts";

const group = defineCommand({
  name: "group",
  usage: ["group FOLLOWER", "group all", "group"],
  topic: "company",
  quiet: true,
  help: "Shows your group, or takes a follower into it.",
  run({ actor, args }) {
    if (args === "") return showGroup(actor);
    if (actor.find(Following)?.state.grouped) refuse(groupSays.notLeader());
    for (const follower of followersMeant(actor, args)) {
      const following = follower.require(Following);
      if (following.state.grouped) continue;
      if (groupOf(follower).length > 1)
        refuse(groupSays.leadsAnother({ follower: namedFor(actor, follower) }));
      following.update({ grouped: true });
      follower.tell(groupSays.taken({ leader: namedFor(follower, actor) }));
    }
    showGroup(actor);
  },
});

const ungroup = defineCommand({
  name: "ungroup",
  usage: ["ungroup all", "ungroup FOLLOWER"],
  topic: "company",
  help: "Sends a follower away, whether or not they are in your group.",
  guards: [needsArgs(groupSays.sendWhom())],
  run({ actor, args }) {
    for (const follower of followersMeant(actor, args)) {
      follower.tell(groupSays.sent({ leader: namedFor(follower, actor) }));
      stopFollowing(follower);
    }
  },
});

const gsay = defineCommand({
  name: "gsay",
  aliases: ["gtell"],
  usage: "gsay WORDS",
  topic: "company",
  quiet: true,
  help: "Speaks to your group, wherever its members are.",
  guards: [needsArgs(groupSays.sayWhat())],
  run({ actor, args }) {
    const members = groupOf(actor);
    if (members.length < 2) refuse(groupSays.none());
    // Both sides chose the group, so it does not count against a newcomer's lines on channels.
    if (!maySpeak(actor, { isSilent: true })) return;
    const line = groupSays.says({ speaker: playerName(actor), words: args });
    echo(actor, line, "chat", "group");
    relay(actor, members, line, "chat", "group");
  },
});

export const groupCommands: readonly Command[] = [group, ungroup, gsay];

/** A search passes over those who are out of sight, so "all" and whole login names are read first. */
function followersMeant(actor: Thing, args: string): readonly Thing[] {
  const [candidates, typed] = [followersOf(actor), args.toLowerCase()];
  const isAll = meantBy(languageOf(actor.world), typed, ["all"]) !== undefined;
  const isNamed = (each: Thing): boolean =>
    each.find(Player)?.state.username.toLowerCase() === typed && knowsByName(actor, each);
  const meant = isAll ? candidates : candidates.filter(isNamed);
  if (meant.length > 0) return meant;
  const missing = (): Message => groupSays.noSuchFollower();
  return findMany(args, { actor, candidates, missing, nothing: groupSays.noFollowers() });
}

function showGroup(actor: Thing): void {
  const members = groupOf(actor).filter((member) => isKnownTo(actor, member));
  if (members.length < 2) refuse(groupSays.none());
  actor.tell(groupSays.title());
  for (const member of members) actor.tell(lineAbout(member, actor));
}

function lineAbout(member: Thing, viewer: Thing): Message {
  const where = placeName(viewer, member.parent);
  const place = isLinkDead(member) ? groupSays.away({ place: where }) : where;
  const name = namedFor(viewer, member);
  if (!member.has(Combatant)) return groupSays.member({ member: name, place });
  const { level } = profileOf(member);
  const [left, most] = [leftInPool(member, health), statOf(member, health)];
  return groupSays.fighter({ member: name, level, health: left, most, place });
}

function placeName(viewer: Thing, place: Thing | undefined): TextPiece {
  if (place === viewer.parent) return groupSays.here();
  if (!place || !canSee(viewer, place)) return groupSays.somewhere();
  const isUnopened = draftOf(place) && draftOf(place) !== draftOf(viewer);
  return isUnopened ? groupSays.somewhere() : nameFor(viewer, place);
}
