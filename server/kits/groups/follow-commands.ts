import {
  type Command,
  canSee,
  defineCommand,
  findOne,
  isCharacter,
  link,
  listThings,
  type Message,
  nameFor,
  nearby,
  Player,
  refuse,
  series,
  shutsOut,
  type Thing,
  the,
  visibleTo,
  withinReach,
} from "hearthwild";
import { Following, followersOf, follows, namedFor, stopFollowing, trails } from "./following.ts";
import { followSays } from "./sentences.ts";

const MOST_SUGGESTED = 5;

const follow = defineCommand({
  name: "follow",
  // `forage` would otherwise make it ambiguous.
  aliases: ["fo"],
  usage: ["follow SOMEONE", "follow"],
  topic: "company",
  help: "Goes wherever someone isCharacter, until you `unfollow`. Alone, it says who is following whom.",
  run({ actor, args }) {
    if (args === "") return showFollowing(actor);
    const leader = findOne(args, { ...withinReach(actor), canActOn: isCharacter });
    if (leader === actor) return stopFollowing(actor);
    if (!isCharacter(leader)) refuse(followSays.immobile());
    if (follows(actor, leader)) refuse(followSays.already());
    if (trails(leader, actor)) refuse(followSays.mutual());
    if (actor.has(Following)) stopFollowing(actor);
    actor.attach(Following, { leader: leader.id });
    actor.tell(followSays.begun({ leader: the(leader) }));
    if (!canSee(leader, actor) || shutsOut(leader, actor)) return;
    const known = nameFor(leader, actor);
    const name = (known === actor.name && actor.find(Player)?.state.username) || known;
    leader.tell(followSays.gained({ follower: actor, group: link(`group ${name}`) }));
  },
});

const unfollow = defineCommand({
  name: "unfollow",
  topic: "company",
  help: "Stops following, and leaves the leader's group.",
  run: ({ actor }) => stopFollowing(actor),
});

export const followCommands: readonly Command[] = [follow, unfollow];

function showFollowing(actor: Thing): void {
  const leaderId = actor.find(Following)?.state.leader;
  const followers = followersOf(actor).filter(({ parent }) => parent);
  if (leaderId !== undefined) actor.tell(aboutLeader(actor, actor.world.things.find(leaderId)));
  else if (followers.length > 0) actor.tell(followSays.nobody());
  else suggestLeaders(actor);
  if (followers.length === 0) return;
  const names = followers.every((each) => canSee(actor, each))
    ? listThings(followers)
    : series(followers.map((each) => namedFor(actor, each)));
  actor.tell(followSays.followers({ followers: names }));
}

function aboutLeader(actor: Thing, leader: Thing | undefined): Message {
  if (!leader?.parent) return followSays.leaderGone();
  const isHere = leader.parent === actor.parent && canSee(actor, leader);
  const isTooDarkToTell = actor.parent && !canSee(actor, actor.parent);
  const name = leader.has(Player) ? namedFor(actor, leader) : the(leader);
  return followSays[isHere || isTooDarkToTell ? "leaderHere" : "leaderElsewhere"]({ leader: name });
}

function suggestLeaders(actor: Thing): void {
  const choices = visibleTo(actor, nearby(actor).candidates)
    .filter((other) => other.isPlayed && other !== actor)
    .slice(0, MOST_SUGGESTED)
    .map((other) =>
      link(`follow #${other.id}`, followSays.choice({ leader: nameFor(actor, other) })),
    );
  actor.tell(
    choices.length > 0
      ? followSays.couldFollow({ choices: series(choices, "or") })
      : followSays.howToBegin(),
  );
}
