import { act, applyEffect, hasProperty, refuse, text } from "hearthwild";
import { COMBAT_CHANNEL, poison } from "hearthwild/rpg";
import { stamina } from "../heroes/derived-stats.ts";
import { type Ability, feat } from "./ability.ts";
import { dazed, evasion, rage, sundered } from "./effects.ts";

export const warriorFeats: readonly Ability[] = [
  {
    name: "bash",
    help: "An extra blow that leaves a foe dazed, and so likelier to miss.",
    level: 1,
    cost: [5, stamina],
    rounds: 2,
    aim: "foe",
    use: (use) =>
      feat(use, { verb: "bash", effect: hasProperty(use.target, "steady") ? undefined : dazed }),
  },
  {
    name: "rage",
    help: "Trades armor for strength, for half a minute.",
    level: 2,
    cost: [6, stamina],
    aim: "self",
    use({ user }) {
      act(user, "You roar.", text`${user} roars with rage.`, COMBAT_CHANNEL);
      if (!applyEffect(user, rage)) refuse("You can't get any angrier.");
    },
  },
  {
    name: "sunder",
    help: "An extra blow that lowers a foe's armor, up to three times.",
    level: 4,
    cost: [6, stamina],
    aim: "foe",
    use: (use) => feat(use, { verb: "batter", effect: sundered }),
  },
];

export const rogueFeats: readonly Ability[] = [
  {
    name: "stab",
    help: "An extra blow, which does triple damage if it opens the fight.",
    level: 1,
    cost: [5, stamina],
    rounds: 2,
    aim: "foe",
    use: (use) => feat(use, use.isAmbush ? { verb: "ambush", factor: 3 } : { verb: "stab" }),
  },
  {
    name: "envenom",
    help: "An extra blow that poisons a foe, up to three times.",
    level: 2,
    cost: [6, stamina],
    aim: "foe",
    use: (use) => feat(use, { verb: "poison", effect: poison }),
  },
  {
    name: "evade",
    help: "Makes you much harder to hit, for a few rounds.",
    level: 4,
    cost: [8, stamina],
    rounds: 5,
    aim: "self",
    use({ user }) {
      act(
        user,
        "You start to duck and weave.",
        text`${user} starts to duck and weave.`,
        COMBAT_CHANNEL,
      );
      applyEffect(user, evasion);
    },
  },
];
