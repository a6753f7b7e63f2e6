import {
  conditionHolds,
  defineCommand,
  doorOf,
  draftOf,
  duration,
  entriesFor,
  exitsOf,
  instanceOf,
  Lockable,
  lengthOfTime,
  type Message,
  millisecondsIn,
  move,
  Passing,
  refuse,
  rehearse,
  roomByKey,
  roomReference,
  standingCondition,
  startRoom,
  type Thing,
  z,
} from "hearthwild";
import { recallSays as says } from "./common/sentences.ts";
import { profileOf } from "./profile.ts";
import { ProfileSettings } from "./settings.ts";
import { isWithin } from "./within.ts";

const entry = z.strictObject({
  to: roomReference.describe("The room that `recall` leads to"),
  if: standingCondition.optional().describe("It holds only for a player of whom this is true"),
  cooldown: duration.optional().describe("How long they must then wait to recall again"),
});

export const Recalls = { name: "recall", section: "recalls", schema: entry };

export const recall = defineCommand({
  name: "recall",
  topic: "moving",
  exact: true,
  help: "Takes you back to safe ground. It fails in a fight and in some places, and you must wait a while before the next.",
  run({ world, actor, room }) {
    const { to, cooldown = world.use(ProfileSettings).recallCooldown } = destinationFor(actor);
    if (to === room) refuse(says.already());
    const hindrance = whyNotRecall(actor, to);
    if (hindrance !== undefined) refuse(hindrance);

    const [profile, now] = [profileOf(actor), world.clock.now()];
    const wait = (profile.state.mayRecallAt ?? 0) - now;
    if (wait > 0) refuse(says.tooSoon({ time: lengthOfTime(wait) }));
    profile.update({ mayRecallAt: now + millisecondsIn(cooldown) });
    actor.tell(says.you());
    const [departure, arrival] = [says.departure({ actor }), says.arrival({ actor })];
    const reason = move(actor, to, { manner: "recall", departure, arrival });
    if (reason !== undefined) refuse(reason);
  },
});

/**
 * Says why someone may not be whisked away to a room as `recall` does it, whatever their wait.
 * `notHere` is the reason if it is the place that holds them.
 */
export function whyNotRecall(
  actor: Thing,
  to: Thing,
  notHere: Message = says.notHere(),
): Message | undefined {
  const from = actor.parent;
  if (!from || isConfined(actor, from)) return notHere;
  // Whatever keeps them from walking, as a fight or a spell does, keeps them from this too.
  const onFoot = { mover: actor, from, to, manner: "walk" };
  return rehearse(actor.world, () => actor.request(Passing, onFoot));
}

/** Entries with an `if` come before those without, and then they go by key. */
function destinationFor(actor: Thing): { readonly to: Thing; readonly cooldown?: string } {
  const { world } = actor;
  const entries = [...entriesFor(actor, Recalls)].sort(
    ([aKey, a], [bKey, b]) => Number(!a.if) - Number(!b.if) || (aKey < bKey ? -1 : 1),
  );
  for (const [, { to: roomKey, if: condition = {}, cooldown }] of entries) {
    if (!conditionHolds(condition, actor, { actor })) continue;
    const to = roomByKey(world, roomKey);
    if (to && !draftOf(to)) return { to, cooldown };
  }
  return { to: startRoom(world) };
}

/** A room with no way out but through locked doors is a cell, whether or not its builder thought of `recall`. */
function isConfined(actor: Thing, room: Thing): boolean {
  if (draftOf(actor) || instanceOf(actor) || isWithin(actor, "no-recall")) return true;
  return exitsOf(room).every(({ thing }) => doorOf(thing)?.find(Lockable)?.state.locked);
}
