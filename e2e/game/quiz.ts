import { defineCommand } from "hearthwild";

export const quiz = defineCommand({
  name: "quiz",
  exact: true,
  help: "Asks two questions whose buttons are alike, and then one for free text.",
  run: ({ converse }) =>
    converse(async ({ ask, say }) => {
      const choices = ["tallow", "beeswax"];
      const answers = [
        await ask({ field: "first", label: "For the kitchen?", choices }),
        await ask({ field: "second", label: "For the parlour?", choices }),
        await ask({ field: "third", label: "And for whom?" }),
      ];
      say(`Noted: ${answers.join(", ")}.`);
    }),
});
