import type { HelpTopic } from "hearthwild";

export const helpTopics: readonly HelpTopic[] = [
  {
    name: "newcomer",
    text: [
      "You play by typing short commands, or by clicking on whatever is highlighted. `look` shows where you are, and a direction such as north, or just n, takes you on.",
      "`get THING` picks something up, `wear THING` puts it on, and `inventory` shows what you carry. `talk SOMEONE` hears what they have to say. In a shop, start with `list`.",
      "If you wonder what to do next, `quests` shows what you have under way and where more work is to be had.",
      "Read `help fighting` before your first fight, and see what your class can do with `abilities`. `score` sums you up, and `explain armor` shows where a number comes from.",
      "Dying costs a fifth of your gold, which stays where you fell, and nothing else. There is no need to save: whatever you have been told is already saved.",
    ].join("\n\n"),
  },
];
