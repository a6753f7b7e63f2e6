import {
  canSee,
  defineBehavior,
  knowsOf,
  Player,
  playerName,
  StaleMention,
  shutsOut,
  type TextPiece,
  type Thing,
  z,
} from "hearthwild";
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

/** Does one follow the other, at whatever remove? */
export function trails(follower: Thing, leader: Thing): boolean {
  const ahead = new Set([follower]);
  for (const each of ahead) {
    const id = each.find(Following)?.state.leader;
    const next = id === undefined ? undefined : each.world.things.find(id);
    if (next === leader) return true;
    if (next) ahead.add(next);
  }
  return false;
}

/** Those whom the leader knows of. */
export function followersOf(leader: Thing): Thing[] {
  const all = leader.world.all(Following).map(({ thing }) => thing);
  return all.filter((thing) => follows(thing, leader) && isKnownTo(leader, thing));
}

/** Players keep track of one another in the dark, as `who` does. */
export function isKnownTo(viewer: Thing, companion: Thing): boolean {
  return (companion.has(Player) ? knowsOf : canSee)(viewer, companion);
}

/** For a message to one who knows of them, and may not see them. */
export function namedFor(viewer: Thing, companion: Thing): TextPiece {
  return companion.has(Player) && !canSee(viewer, companion) ? playerName(companion) : companion;
}

export function isLinkDead(thing: Thing): boolean {
  return thing.has(Player) && !thing.isPlayed;
}

export function stopFollowing(follower: Thing): void {
  const following = follower.require(Following, followSays.nobody());
  follower.detach(following);
  follower.tell(followSays.ended());
  const leader = follower.world.things.find(following.state.leader);
  if (leader && isKnownTo(leader, follower) && !shutsOut(leader, follower))
    leader.tell(followSays.lost({ follower: namedFor(leader, follower) }));
}
