import { defineGame, type Game } from "hearthwild";
import { basic } from "hearthwild/basic";
import { circle } from "hearthwild/circle";
import * as kits from "hearthwild/kits";

const { socials, post, profile, groups, sky, light, stealth, quests, crafting, discord } = kits;

/** `basic` with all the kits, and `circle`. The catalogue of messages in docs/api is this game's. */
export const everyKit: Game = defineGame({
  name: "every-kit",
  uses: [
    basic,
    socials,
    post,
    profile,
    groups,
    sky,
    light,
    stealth,
    quests,
    crafting,
    discord({ channel: "chat" }),
    circle,
  ],
});

export default everyKit;
