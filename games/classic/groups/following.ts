import {
  Arrived,
  type Command,
  canSee,
  defineBehavior,
  defineCommand,
  defineService,
  filterAlike,
  findOne,
  Leaving,
  type Listen,
  link,
  Npc,
  nameFor,
  needsArgs,
  Player,
  refuse,
  type Thing,
  text,
  the,
  walk,
  withinReach,
  z,
} from "hearthwild";

export const Following = defineBehavior({
  name: "following",
  internal: true,
  keptFromDrafts: true,
  indexed: true,
  state: {
    leader: z.string(),
    /** The leader has taken them into their group. */
    grouped: z.boolean().default(false),
  },
});

export function follows(follower: Thing, leader: Thing): boolean {
  return follower.find(Following)?.state.leader === leader.id;
}

/** Followers who did not see their leader's latest going. By the time of arrival, the leader is in another light. */
const LostSight = defineService(() => new WeakSet<Thing>());

/** Followers who see their leader go take the same exit, and meet the same vetoes. */
export function followLeaders(on: Listen): void {
  on(Leaving, ({ mover, from }) => {
    const lost = mover.world.use(LostSight);
    for (const follower of filterAlike(from?.children ?? [], (thing) => thing.has(Following))) {
      if (!follows(follower, mover)) continue;
      if (canSee(follower, mover)) lost.delete(follower);
      else lost.add(follower);
    }
  });
  on(Arrived, ({ mover, from, direction }) => {
    if (!from || !direction) return;
    for (const follower of from.children) {
      if (follower.parent !== from || !follows(follower, mover)) continue;
      if (mover.world.use(LostSight).has(follower)) continue;
      follower.tell(text`You follow ${the(mover)} ${direction}.`);
      const refusal = walk(follower, direction);
      if (refusal !== undefined) follower.tell(refusal, "error");
    }
  });
}

const follow = defineCommand({
  name: "follow",
  usage: "follow SOMEONE",
  topic: "company",
  help: "Goes wherever someone walks, until you `unfollow`.",
  guards: [needsArgs("Follow whom?")],
  run({ actor, args }) {
    const leader = findOne(args, withinReach(actor));
    if (leader === actor) return stopFollowing(actor);
    if (!leader.has(Player) && !leader.has(Npc)) refuse("That is going nowhere.");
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

export function stopFollowing(follower: Thing): void {
  const following = follower.require(Following, "You are following nobody.");
  follower.detach(following);
  follower.tell("You go your own way.");
  const leader = follower.world.things.find(following.state.leader);
  if (leader && canSee(leader, follower)) leader.tell(text`${follower} stops following you.`);
}
