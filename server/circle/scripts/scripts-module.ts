import { flagValue, HandedOut, Introducing, type Module, StaleMention } from "hearthwild";
import { DgScripts } from "./core/definition.ts";
import { Scripted } from "./core/scripted.ts";
import { renameInVariables } from "./core/variables.ts";
import { TITLE } from "./fields/character-fields.ts";
import { rememberGift, Waiting } from "./interpreter/running.ts";
import { checkScripts } from "./review/slips.ts";
import { listenForActs } from "./triggers/act-triggers.ts";
import { listenForCommands } from "./triggers/command-triggers.ts";
import { listenForFights } from "./triggers/fight-triggers.ts";
import { listenForHandling } from "./triggers/handling-triggers.ts";
import { listenForSpeech } from "./triggers/speech-triggers.ts";
import { listenForTime } from "./triggers/timed-triggers.ts";
import { listenForTravel } from "./triggers/travel-triggers.ts";

export const dgScripts: Module = {
  givesWay: true,
  definitionTypes: [DgScripts],
  behaviors: [Scripted, Waiting],
  check: checkScripts,
  listen(on) {
    listenForActs(on);
    listenForCommands(on);
    listenForFights(on);
    listenForHandling(on);
    listenForSpeech(on);
    listenForTime(on);
    listenForTravel(on);
    on(HandedOut, ({ receiver, item }) => rememberGift(receiver, item));
    on(StaleMention, ({ thing, formerNames, name }) => renameInVariables(thing, formerNames, name));
    on(Introducing, ({ thing, titles }) => {
      const title = flagValue(thing, TITLE);
      if (title) titles.push(title);
    });
  },
};
