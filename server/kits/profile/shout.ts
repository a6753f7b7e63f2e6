import {
  defineCommand,
  echo,
  isGenerated,
  lengthOfTime,
  maySpeak,
  millisecondsIn,
  needsArgs,
  playersInWorld,
  Room,
  refuse,
  relay,
  roomOf,
  type Thing,
} from "hearthwild";
import { demandAtMost } from "./common/at-most.ts";
import { shoutSays as says } from "./common/sentences.ts";
import { profileOf } from "./profile.ts";
import { ProfileSettings } from "./settings.ts";
import { isWithin } from "./within.ts";

const LONGEST_SHOUT = 200;

export const shout = defineCommand({
  name: "shout",
  aliases: ["yell"],
  usage: "shout WORDS",
  topic: "talking",
  help: `Speaks to everyone in the area, or in open country to those nearby: up to ${LONGEST_SHOUT} characters. You then need a moment before the next.`,
  guards: [needsArgs(says.what())],
  run({ world, actor, args: words }) {
    demandAtMost(LONGEST_SHOUT, words);
    const [profile, now] = [profileOf(actor), world.clock.now()];
    const wait = (profile.state.mayShoutAt ?? 0) - now;
    if (wait > 0) refuse(says.hoarse({ time: lengthOfTime(wait) }));
    // It reaches as many as a channel may, so it counts against a newcomer's lines on those.
    if (!maySpeak(actor, { channel: "shout" })) return;
    profile.update({ mayShoutAt: now + millisecondsIn(world.use(ProfileSettings).shoutCooldown) });
    const listeners = playersInWorld(world).filter((player) => isInEarshot(actor, player));
    echo(actor, says.you({ words }), "say");
    relay(actor, listeners, says.others({ speaker: actor, words }), "say");
  },
});

function isInEarshot(speaker: Thing, listener: Thing): boolean {
  const [here, there] = [roomOf(speaker), roomOf(listener)];
  if (!here || !there) return false;
  if (here === there) return true;
  const isNear =
    isGenerated(here) && isGenerated(there)
      ? stepsBetween(here, there) <= speaker.world.use(ProfileSettings).shoutSteps
      : here.area === there.area;
  return isNear && !isWithin(speaker, "soundproof") && !isWithin(listener, "soundproof");
}

function stepsBetween(here: Thing, there: Thing): number {
  const [a, b] = [here.require(Room).state, there.require(Room).state];
  return Math.max(Math.abs((a.x ?? 0) - (b.x ?? 0)), Math.abs((a.y ?? 0) - (b.y ?? 0)));
}
