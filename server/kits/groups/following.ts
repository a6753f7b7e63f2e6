import { canSee, defineBehavior, Player, StaleMention, shutsOut, type Thing, z } from "hearthwild";
import { followSays } from "./sentences.ts";

/** Whom a character follows. Attach it to a creature to make it a follower. */
export const Following = defineBehavior({
  name: "hearthwild.following",
  was: "following",
  internal: true,
  keptFromDrafts: true,
  indexed: true,
  state: {
    /** The leader's id. */
    leader: z.string(),
    /** The leader has taken them into their group. */
    grouped: z.boolean().default(false),
  },
  listen(on) {
    on(StaleMention, (self, { id, name }) => {
      if (name === undefined && self.state.leader === id) stopFollowing(self.thing);
    });
  },
});

export function follows(follower: Thing, leader: Thing): boolean {
  return follower.find(Following)?.state.leader === leader.id;
}

export function followersOf(leader: Thing): Thing[] {
  return leader.world.all(Following).flatMap(({ thing }) => (follows(thing, leader) ? thing : []));
}

export function isLinkDead(thing: Thing): boolean {
  return thing.has(Player) && !thing.isPlayed;
}

export function stopFollowing(follower: Thing): void {
  const following = follower.require(Following, followSays.nobody());
  follower.detach(following);
  follower.tell(followSays.ended());
  const leader = follower.world.things.find(following.state.leader);
  if (leader && canSee(leader, follower) && !shutsOut(leader, follower))
    leader.tell(followSays.lost({ follower }));
}
