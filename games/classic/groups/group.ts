import {
  type Command,
  canSee,
  defineCommand,
  findMany,
  nameFor,
  needsArgs,
  refuse,
  type Search,
  statOf,
  styled,
  type Thing,
  text,
  visibleTo,
} from "hearthwild";
import { health, leftInPool } from "hearthwild/rpg";
import { levelOf } from "../heroes/hero.ts";
import { Following, followersOf, isLinkDead, stopFollowing } from "./following.ts";

/** The leader and the members who are in the world, the player among them. */
export function groupOf(player: Thing): Thing[] {
  const { world } = player;
  const own = player.find(Following)?.state;
  const leaderId = own?.grouped ? own.leader : player.id;
  const members = world
    .all(Following)
    .filter(({ state }) => state.grouped && state.leader === leaderId)
    .map(({ thing }) => thing)
    .sort((a, b) => nameFor(player, a).localeCompare(nameFor(player, b)));
  return [world.things.find(leaderId) ?? [], members].flat().filter((member) => member.parent);
}

const group = defineCommand({
  name: "group",
  usage: ["group FOLLOWER", "group all", "group"],
  topic: "company",
  help: "Shows your group, or takes a follower into it.",
  run({ actor, args }) {
    if (args === "") return showGroup(actor);
    if (actor.find(Following)?.state.grouped) refuse("Only your group's leader can do that.");
    for (const follower of findMany(args, amongFollowers(actor))) {
      const following = follower.require(Following);
      if (following.state.grouped) continue;
      if (groupOf(follower).length > 1) refuse(text`${follower} leads a group of their own.`);
      following.update({ grouped: true });
      follower.tell(text`${actor} takes you into their group.`);
    }
    showGroup(actor);
  },
});

const ungroup = defineCommand({
  name: "ungroup",
  usage: ["ungroup all", "ungroup FOLLOWER"],
  topic: "company",
  help: "Sends a follower away, whether or not they are in your group.",
  guards: [needsArgs('Send whom away? To leave a group yourself, "unfollow".')],
  run({ actor, args }) {
    for (const follower of findMany(args, amongFollowers(actor))) {
      follower.tell(text`${actor} sends you away.`);
      stopFollowing(follower);
    }
  },
});

export const groupCommands: readonly Command[] = [group, ungroup];

function amongFollowers(actor: Thing): Search {
  const candidates = followersOf(actor);
  return { actor, candidates, missing: () => "Nobody of that name is following you." };
}

function showGroup(actor: Thing): void {
  const members = visibleTo(actor, groupOf(actor));
  if (members.length < 2) refuse('You are in no group. See "help company".');
  actor.tell([styled("strong", "Your group")]);
  for (const member of members) {
    const where = `${placeName(actor, member.parent)}${isLinkDead(member) ? " (away)" : ""}`;
    actor.tell(
      text`${member}: level ${levelOf(member)}, health ${leftInPool(member, health)}/${statOf(member, health)}, ${where}`,
    );
  }
}

function placeName(viewer: Thing, place: Thing | undefined): string {
  if (place === viewer.parent) return "here";
  return place && canSee(viewer, place) ? nameFor(viewer, place) : "somewhere";
}
