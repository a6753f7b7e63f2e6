import {
  Arrived,
  ArrivesBriefly,
  Connected,
  DataRequested,
  draftOf,
  Introducing,
  type Module,
  Moved,
  Player,
  provide,
} from "hearthwild";
import { afk, watchKeyboards } from "./afk.ts";
import { describe, introduce, title } from "./appearance.ts";
import { profileCommand, tellOfRemovals } from "./clearing.ts";
import {
  afkSays,
  clearingSays,
  feedbackSays,
  fingerSays,
  profileSays,
  recallSays,
  shoutSays,
} from "./common/sentences.ts";
import { tendNotes } from "./feedback/notes.ts";
import { feedback, remindOfNotes } from "./feedback/read-notes.ts";
import { noteCommands } from "./feedback/send-note.ts";
import { finger, noteLeaving } from "./finger.ts";
import { brief, isBrief, keepPronouns, pronouns } from "./preferences.ts";
import { dataOf, Profile } from "./profile.ts";
import { Recalls, recall } from "./recall.ts";
import { shout } from "./shout.ts";

export { whyNotRecall } from "./recall.ts";
export { ProfileSettings } from "./settings.ts";

/** Titles, descriptions and pronouns; `afk`, `finger`, `brief`, `shout` and `recall`; and `bug`, `typo` and `idea` for the staff. */
export const profile: Module = {
  givesWay: true,
  behaviors: [Profile],
  commands: [
    ...[describe, title, pronouns, afk, finger, brief, shout, recall],
    ...[...noteCommands, feedback, profileCommand],
  ],
  definitionTypes: [Recalls],
  traits: {
    "no-recall": { properties: ["no-recall"] },
    soundproof: { properties: ["soundproof"] },
  },
  sentences: [profileSays, afkSays, fingerSays, clearingSays, shoutSays, recallSays, feedbackSays],
  provides: [provide(ArrivesBriefly, isBrief)],
  listen(on) {
    watchKeyboards(on);
    tendNotes(on);
    on(Introducing, introduce);
    on(Connected, ({ player }) => {
      keepPronouns(player);
      tellOfRemovals(player);
      remindOfNotes(player);
    });
    on(Arrived, ({ mover, from }) => {
      if (from && draftOf(from)) keepPronouns(mover);
    });
    on(Moved, ({ thing, from, to }) => {
      if (from && !to && thing.exists && thing.has(Player)) noteLeaving(thing);
    });
    on(DataRequested, ({ player, add }) => add("hearthwild.profile", dataOf(player)));
  },
};
