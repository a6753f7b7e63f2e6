import { defineGame, type Game, provide } from "hearthwild";
import { circle, Heroes } from "hearthwild/circle";
import {
  crafting,
  discord,
  groups,
  light,
  post,
  profile,
  quests,
  sky,
  socials,
  stealth,
} from "hearthwild/kits";
import { health, OutcomeHandler, Pools, rpg, trading } from "hearthwild/rpg";
import { abilityCommands } from "./abilities/ability-commands.ts";
import { effects } from "./abilities/effects.ts";
import { score } from "./advancement/score.ts";
import { talentCommands } from "./advancement/talent-commands.ts";
import { exploring } from "./frontier/index.ts";
import { helpTopics } from "./help.ts";
import { attributes } from "./heroes/attributes.ts";
import { createHero } from "./heroes/creation.ts";
import { applyAttributes, derivedStats, mana, stamina } from "./heroes/derived-stats.ts";
import { Hero } from "./heroes/hero.ts";
import { circleHeroes } from "./in-circle.ts";
import { outcomes } from "./outcomes.ts";
import { LostProperty } from "./props/lost-property.ts";
import { ParishHat, rationHats } from "./props/parish-hat.ts";
import { spareScenery } from "./scenery.ts";

export const classic: Game = defineGame({
  name: "classic",
  title: "Hearthwild",
  welcome:
    "A sinking town, the older towns beneath it, and a wilderness without end. Pick a name to begin.",
  world: new URL("world", import.meta.url),
  uses: [
    rpg,
    trading,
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
    exploring,
    circle,
  ],
  createPlayer: createHero,
  stats: [...Object.values(attributes), ...derivedStats],
  effects,
  behaviors: [Hero, LostProperty, ParishHat],
  commands: [score, ...talentCommands, ...abilityCommands],
  helpTopics,
  provides: [
    provide(Heroes, circleHeroes),
    provide(OutcomeHandler, outcomes),
    provide(Pools, [health, mana, stamina]),
  ],
  kinds: {
    player: {
      is: "human",
      name: "a traveller",
      behaviors: { combatant: { armor: 10, accuracy: 0, damage: "1d3" }, purse: {}, hero: {} },
    },
  },
  listen(on) {
    applyAttributes(on);
    rationHats(on);
    spareScenery(on);
  },
});

export default classic;
