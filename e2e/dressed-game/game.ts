import { defineGame, Room } from "hearthwild";
import { DIRECTIONS, PAGE_SENTENCES } from "hearthwild/protocol";
import tallowCross from "../game/game.ts";

/** Each sentence of the page becomes its number, `§7§`, and its placeholders. */
const messages = Object.fromEntries(
  Object.entries(PAGE_SENTENCES).map(([key, text], index) => [
    `page.${key}`,
    [`§${index}§`, ...(text.match(/{\w+}/g) ?? [])].join(" "),
  ]),
);
messages["page.list.more"] += " {count, plural, one {# вещь} few {# вещи} other {# вещей}}";

const ways = ["север", "св", "восток", "юв", "юг", "юз", "запад", "сз", "вверх", "вниз"];

/** The game of the other tests, with its own look, a dark garden, and no Latin letter in its page's words. */
export default defineGame({
  name: "tallow-cross",
  title: "Свечной Крест",
  uses: [tallowCross, { stylesheet: new URL("base.css", import.meta.url) }],
  stylesheet: new URL("style.css", import.meta.url),
  messages,
  perception: { canSee: (_, thing) => !(thing.has(Room) && thing.name === "Bee Garden") },
  language: {
    locale: "ru",
    verbs: {
      ...Object.fromEntries(DIRECTIONS.map((direction, index) => [direction, [`${ways[index]}`]])),
      north: ["север", "с"],
      say: ["сказать"],
      password: ["пароль"],
    },
  },
});
