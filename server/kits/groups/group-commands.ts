import {
  type Command,
  canSee,
  defineCommand,
  echo,
  findMany,
  type Message,
  maySpeak,
  nameFor,
  needsArgs,
  refuse,
  relay,
  type Search,
  statOf,
  type TextPiece,
  type Thing,
  visibleTo,
} from "hearthwild";
import { Combatant, health, leftInPool, profileOf } from "hearthwild/rpg";
import { Following, followersOf, isLinkDead, stopFollowing } from "./following.ts";
import { groupOf } from "./group.ts";
import { groupSays } from "./sentences.ts";

const group = defineCommand({
  name: "group",
  usage: ["group FOLLOWER", "group all", "group"],
  topic: "company",
  givesWay: true,
  help: "Shows your group, or takes a follower into it.",
  run({ actor, args }) {
    if (args === "") return showGroup(actor);
    if (actor.find(Following)?.state.grouped) refuse(groupSays.notLeader());
    for (const follower of findMany(args, amongFollowers(actor))) {
      const following = follower.require(Following);
      if (following.state.grouped) continue;
      if (groupOf(follower).length > 1) refuse(groupSays.leadsAnother({ follower }));
      following.update({ grouped: true });
      follower.tell(groupSays.taken({ leader: actor }));
    }
    showGroup(actor);
  },
});

const ungroup = defineCommand({
  name: "ungroup",
  usage: ["ungroup all", "ungroup FOLLOWER"],
  topic: "company",
  givesWay: true,
  help: "Sends a follower away, whether or not they are in your group.",
  guards: [needsArgs(groupSays.sendWhom())],
  run({ actor, args }) {
    for (const follower of findMany(args, amongFollowers(actor))) {
      follower.tell(groupSays.sent({ leader: actor }));
      stopFollowing(follower);
    }
  },
});

const gsay = defineCommand({
  name: "gsay",
  aliases: ["gtell"],
  usage: "gsay WORDS",
  topic: "company",
  givesWay: true,
  help: "Speaks to your group, wherever its members are.",
  guards: [needsArgs(groupSays.sayWhat())],
  run({ actor, args }) {
    const members = groupOf(actor);
    if (members.length < 2) refuse(groupSays.none());
    if (!maySpeak(actor)) return;
    const line = groupSays.says({ speaker: actor, words: args });
    echo(actor, line, "chat", "group");
    relay(actor, members, line, "chat", "group");
  },
});

export const groupCommands: readonly Command[] = [group, ungroup, gsay];

function amongFollowers(actor: Thing): Search {
  const candidates = followersOf(actor);
  return { actor, candidates, missing: () => groupSays.noSuchFollower() };
}

function showGroup(actor: Thing): void {
  const members = visibleTo(actor, groupOf(actor));
  if (members.length < 2) refuse(groupSays.none());
  actor.tell(groupSays.title());
  for (const member of members) actor.tell(lineAbout(member, actor));
}

function lineAbout(member: Thing, viewer: Thing): Message {
  const where = placeName(viewer, member.parent);
  const place = isLinkDead(member) ? groupSays.away({ place: where }) : where;
  if (!member.has(Combatant)) return groupSays.member({ member, place });
  const { level } = profileOf(member);
  const [left, most] = [leftInPool(member, health), statOf(member, health)];
  return groupSays.fighter({ member, level, health: left, most, place });
}

function placeName(viewer: Thing, place: Thing | undefined): TextPiece {
  if (place === viewer.parent) return groupSays.here();
  return place && canSee(viewer, place) ? nameFor(viewer, place) : groupSays.somewhere();
}
