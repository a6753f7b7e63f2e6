import { Arrived, type Module, Player, refreshMarks } from "hearthwild";
import { Tent } from "./camps/camp.ts";
import { camp } from "./camps/camp-command.ts";
import { lookInStore, storeCommands } from "./camps/store.ts";
import { keepCamps, markCamp } from "./camps/upkeep.ts";
import { frontierTriggers } from "./exploits/triggers.ts";
import { discoverPlaces } from "./places/discovery.ts";
import { formerNames, seeNamesAnew } from "./places/ignoring.ts";
import { markPlaces } from "./places/marks.ts";
import { nameCommands } from "./places/name-commands.ts";
import { followNamers } from "./places/names.ts";
import { Place } from "./places/place.ts";
import { Sites, Tiers } from "./sites/definitions.ts";
import { delve } from "./sites/delve.ts";
import { Den, Denizen } from "./sites/den.ts";
import { guardHoards } from "./sites/hoards.ts";
import { followTravellers } from "./sites/progress.ts";
import { showSigns } from "./sites/signs.ts";
import { survey } from "./sites/survey.ts";

/** Reasons to leave town: ruins and lairs, places to name, and camps. */
export const exploring: Module = {
  behaviors: [Place, Den, Denizen, Tent],
  commands: [survey, delve, ...nameCommands, camp, ...storeCommands],
  around: { look: lookInStore, ignore: seeNamesAnew, unignore: seeNamesAnew },
  perception: formerNames,
  definitionTypes: [Sites, Tiers],
  triggers: frontierTriggers,
  marks: (player) => [...markCamp(player), ...markPlaces(player)],
  helpTopics: [
    {
      name: "frontier",
      text: [
        "Outside the gates the country has no end, and grows more dangerous the farther you go. `survey` gives the way to the nearest ruin and lair that are new to you, and says what level they suit. `map` draws them as question marks.",
        "In a ruin, `delve`. In a lair, kill everything: its occupants give you a few moments to think better of it. Each pays every character once, and pays better far from town.",
        "Whoever first finds a place may `name` it for good. `camp` pitches a camp of your own, to which you can return from town.",
      ].join("\n\n"),
    },
  ],
  listen(on) {
    discoverPlaces(on);
    showSigns(on);
    guardHoards(on);
    followNamers(on);
    followTravellers(on);
    keepCamps(on);
    // Only the places nearby are marked, so the marks follow a player from region to region.
    on(Arrived, ({ mover, from, to }) => {
      if (mover.has(Player) && from?.area !== to.area) refreshMarks(mover);
    });
  },
};
