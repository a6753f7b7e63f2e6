import type { Thing } from "hearthwild";
import { Following } from "hearthwild/kits";

/** Whom a character follows, if they are in the world. */
export function leaderOf(character: Thing): Thing | undefined {
  const id = character.find(Following)?.state.leader;
  const leader = id === undefined ? undefined : character.world.things.find(id);
  return leader?.parent && leader;
}

/** Those in the world who follow a character, wherever they are. */
export function followersOf(character: Thing): Thing[] {
  return character.world
    .all(Following)
    .filter(({ state, thing }) => state.leader === character.id && thing.parent)
    .map(({ thing }) => thing);
}

/** Changes whom someone follows, in silence. @returns false if they would follow each other round, and then they follow nobody. */
export function setLeader(follower: Thing, leader: Thing | undefined): boolean {
  if (leader && leaderOf(follower) === leader) return true;
  for (const following of follower.findAll(Following)) follower.detach(following);
  if (!leader) return true;
  const ahead = new Set([leader]);
  for (const each of ahead) ahead.add(leaderOf(each) ?? each);
  if (ahead.has(follower)) return false;
  follower.attach(Following, { leader: leader.id });
  return true;
}
