import {
  defineCommand,
  flagValue,
  languageOf,
  link,
  type Message,
  meantBy,
  refuse,
  series,
  setFlag,
  type Thing,
} from "hearthwild";
import { profileSays as says } from "./common/sentences.ts";
import { Profile, profileOf } from "./profile.ts";

const PRONOUNS = ["he", "she", "they", "it"];

export const pronouns = defineCommand({
  name: "pronouns",
  usage: ["pronouns", "pronouns he|she|they|it"],
  topic: "talking",
  quiet: true,
  help: "Sets how the game speaks of you to others. Until you choose, it says they.",
  run({ actor, args }) {
    const choices = PRONOUNS.map((each) => link(`pronouns ${each}`, each));
    const offer = says.whichPronouns({ choices: series(choices, "or") });
    if (args !== "") {
      const [typed = ""] = args.split(/[\s/]/);
      const chosen = meantBy(languageOf(actor.world), typed, PRONOUNS) ?? refuse(offer);
      profileOf(actor).update({ pronouns: chosen });
      keepPronouns(actor);
    }
    actor.tell(says.pronounsAre({ pronouns: pronounsOf(actor) }));
    if (args === "") actor.tell(offer);
  },
});

export const brief = defineCommand({
  name: "brief",
  usage: ["brief", "brief on|off"],
  topic: "moving",
  quiet: true,
  help: "Leaves out the description of each room that you enter, or brings it back. `look` always shows it.",
  run({ actor, args }) {
    const way = meantBy(languageOf(actor.world), args, ["on", "off"]);
    if (args !== "" && !way) refuse(says.briefHow());
    const isOn = way ? way === "on" : !isBrief(actor);
    profileOf(actor).update({ isBrief: isOn });
    actor.tell(isOn ? says.briefOn() : says.briefOff());
  },
});

export function isBrief(player: Thing): boolean {
  return player.find(Profile)?.state.isBrief === true;
}

export function pronounsOf(player: Thing): Message {
  return says.pronouns({ pronouns: flagValue(player, "pronouns") ?? "they" });
}

/** Sets the flag to what the player chose, if they have chosen. */
export function keepPronouns(player: Thing): void {
  const chosen = player.find(Profile)?.state.pronouns;
  if (chosen && flagValue(player, "pronouns") !== chosen) setFlag(player, `pronouns=${chosen}`);
}
