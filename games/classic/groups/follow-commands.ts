import {
  type Command,
  canSee,
  defineCommand,
  findOne,
  link,
  listThings,
  Npc,
  nameFor,
  nearby,
  Player,
  prose,
  refuse,
  series,
  type Thing,
  text,
  the,
  visibleTo,
  withinReach,
} from "hearthwild";
import { Following, followersOf, follows, stopFollowing } from "./following.ts";

const MOST_SUGGESTED = 5;

const follow = defineCommand({
  name: "follow",
  usage: ["follow SOMEONE", "follow"],
  topic: "company",
  help: "Goes wherever someone walks, until you `unfollow`. Alone, it says who is following whom.",
  run({ actor, args }) {
    if (args === "") return showFollowing(actor);
    const leader = findOne(args, { ...withinReach(actor), canActOn: walks });
    if (leader === actor) return stopFollowing(actor);
    if (!walks(leader)) refuse("That is going nowhere.");
    if (follows(actor, leader)) refuse("You are following them already.");
    if (follows(leader, actor)) refuse("They are following you.");
    if (actor.has(Following)) stopFollowing(actor);
    actor.attach(Following, { leader: leader.id });
    actor.tell(text`You now follow ${the(leader)}.`);
    if (!canSee(leader, actor)) return;
    const known = nameFor(leader, actor);
    const name = (known === actor.name && actor.find(Player)?.state.username) || known;
    leader.tell(text`${actor} now follows you. To share experience, ${link(`group ${name}`)}.`);
  },
});

const unfollow = defineCommand({
  name: "unfollow",
  topic: "company",
  help: "Stops following, and leaves the leader's group.",
  run: ({ actor }) => stopFollowing(actor),
});

export const followCommands: readonly Command[] = [follow, unfollow];

function walks(thing: Thing): boolean {
  return thing.has(Player) || thing.has(Npc);
}

function showFollowing(actor: Thing): void {
  const leaderId = actor.find(Following)?.state.leader;
  const followers = visibleTo(actor, followersOf(actor)).filter(({ parent }) => parent);
  if (leaderId !== undefined) showLeader(actor, actor.world.things.find(leaderId));
  else if (followers.length > 0) actor.tell("You are following nobody.");
  else suggestLeaders(actor);
  if (followers.length > 0) actor.tell(text`You are followed by ${listThings(followers)}.`);
}

function showLeader(actor: Thing, leader: Thing | undefined): void {
  const isHere = leader && leader.parent === actor.parent && canSee(actor, leader);
  const whom = leader?.parent
    ? text`${the(leader)}${isHere ? "" : ", who is not here"}`
    : "someone who has gone";
  actor.tell(text`You are following ${whom}. To stop, ${link("unfollow")}.`);
}

function suggestLeaders(actor: Thing): void {
  const choices = visibleTo(actor, nearby(actor).candidates)
    .filter((other) => other.isPlayed && other !== actor)
    .slice(0, MOST_SUGGESTED)
    .map((other) => link(`follow #${other.id}`, `follow ${nameFor(actor, other)}`));
  actor.tell(
    choices.length > 0
      ? text`You are following nobody. You could ${series(choices, "or")}.`
      : prose("You are following nobody. To begin, `follow SOMEONE`."),
  );
}
