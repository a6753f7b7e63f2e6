import {
  Arrived,
  type Command,
  Commanding,
  clearFlag,
  commandsOpenTo,
  defineCommand,
  hasFlag,
  knowsByName,
  type Listen,
  type Message,
  rehearse,
  Speaking,
  setFlag,
  type Thing,
  Told,
} from "hearthwild";
import { read } from "./appearance.ts";
import { afkSays as says } from "./common/sentences.ts";
import { erase, LONGEST, write } from "./profile.ts";

export const afk = defineCommand({
  name: "afk",
  usage: ["afk", "afk MESSAGE"],
  topic: "talking",
  quiet: true,
  help: `Marks you in \`who\` as away from the keyboard, until your next command. Whoever sends you a tell is given your message, of up to ${LONGEST.afk} characters. It keeps you safe from nothing.`,
  run({ actor, args }) {
    erase(actor, "afk");
    if (args !== "" && !write(actor, "afk", args)) return;
    setFlag(actor, "afk");
    actor.tell(says.begun());
  },
});

export function watchKeyboards(on: Listen): void {
  on(Commanding, ({ actor, command }) => {
    if (isOurs(command) || !isAway(actor)) return;
    comeBack(actor);
    actor.tell(says.ended());
  });
  // Not on `Connected`, since a page reconnects by itself.
  on(Arrived, ({ mover, manner }) => {
    if (manner === "login" && isAway(mover)) comeBack(mover);
  });
  on(Told, ({ speaker, listener }) => {
    if (isAway(listener) && knowsByName(speaker, listener))
      speaker.tell(absenceOf(listener, speaker));
  });
}

export function absenceOf(player: Thing, reader: Thing): Message {
  // They may have been muted since they wrote it. They are not speaking now, so nothing may come of asking.
  const asked = { speaker: player, isSilent: true };
  const refusal = rehearse(player.world, () => player.request(Speaking, asked));
  const message = refusal === undefined ? read(reader, player, "afk") : undefined;
  return message ? says.awayBecause({ player, message }) : says.away({ player });
}

/** A game that has its own `afk` tends the flag itself. */
function isAway(player: Thing): boolean {
  return hasFlag(player, "afk") && commandsOpenTo(player).some(isOurs);
}

/** A game holds a copy of a command that gives way with its module. */
function isOurs({ run }: Command): boolean {
  return run === afk.run;
}

function comeBack(player: Thing): void {
  clearFlag(player, "afk");
  erase(player, "afk");
}
