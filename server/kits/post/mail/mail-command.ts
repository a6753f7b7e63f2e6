import { defineCommand, firstWord } from "hearthwild";
import { numberIn, type Steps, stepFor } from "../writing/steps.ts";
import { giveBack, recall, take } from "./collect.ts";
import { deleteMail } from "./delete-mail.ts";
import { reply, sendInShort, sendLetter } from "./send-letter.ts";
import { sendParcel } from "./send-parcel.ts";
import { listMail, listSent, readLetter } from "./show-mail.ts";

const STEPS: Steps = [
  [["list", "check"], listMail],
  [["read", "open", "next"], readLetter],
  [["send", "write"], sendLetter],
  [["reply", "answer"], reply],
  [["delete", "del", "remove"], deleteMail],
  [["parcel", "attach"], sendParcel],
  [["take", "get", "collect"], take],
  [["return"], giveBack],
  [["sent"], listSent],
  [["recall"], recall],
];

export const mail = defineCommand({
  name: "mail",
  aliases: ["inbox", "read mail", "check mail", "send mail"],
  usage: [
    "mail",
    "mail read N",
    "mail send NAME SUBJECT = TEXT",
    "mail reply N = TEXT",
    "mail delete N",
    "mail parcel THINGS to NAME = TEXT",
    "mail take N",
    "mail return N",
    "mail sent",
    "mail recall N",
  ],
  topic: "talking",
  quiet: true,
  help: "Sends letters, from anywhere and to players who are offline too. `mail` lists yours. If you leave out the = and the text, you are asked for it. A parcel takes things and gold, as in `mail parcel SWORD and 5 gold to NAME`, and may have to be handed in and collected at a post office. One that nobody collects comes back, and `mail sent` lists those that still wait. `mail delete all` clears what you have read, and `mail delete NAME` what one player has sent. If a letter is abusive, read it and then see `help report` and `help ignore`.",
  run(context) {
    const { world, args } = context;
    const [word, rest] = firstWord(args);
    const step = stepFor(world, STEPS, word);
    if (step) step(context, rest);
    else if (args === "") listMail(context);
    else if (numberIn(args) !== undefined) readLetter(context, args);
    else sendInShort(context, args);
  },
});
