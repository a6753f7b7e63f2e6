import { type Command, Commanding, defineService, type Listen, type Thing } from "hearthwild";
import { typingSays } from "./typing-sentences.ts";

/** Those who are doing what a script says. It is empty between turns. */
const Commanded = defineService((): Thing[] => []);

/** What a character can do in the world. All else, such as mail, trade and the account, is for its player alone. */
const OPEN_TOPICS = ["moving", "things", "fighting", "socials", "company", "stealth"];
const OPEN_COMMANDS = [
  "say",
  "emote",
  "tell",
  "talk",
  "shout",
  "gossip",
  "chat",
  "who",
  "help",
  "score",
  "effects",
  "gold",
  "list",
];
const CLOSED_COMMANDS = ["accept", "brief"];

export function isCommanded(character: Thing): boolean {
  return character.world.use(Commanded).includes(character);
}

export function whileCommanded(character: Thing, deed: () => void): void {
  const commanded = character.world.use(Commanded);
  commanded.push(character);
  try {
    deed();
  } finally {
    commanded.pop();
  }
}

export function limitTheCommanded(on: Listen): void {
  on(Commanding, ({ actor, command, cancel }) => {
    if (isCommanded(actor) && !isOpen(command)) cancel(typingSays.notForced());
  });
}

function isOpen({ name, topic = "" }: Command): boolean {
  return (
    OPEN_COMMANDS.includes(name) || (OPEN_TOPICS.includes(topic) && !CLOSED_COMMANDS.includes(name))
  );
}
