import { canSee, defineCommand, distanceFromHome, refuse, text } from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { type SiteSighting, sitesNear, verdictOn, wayTo } from "./bearings.ts";
import { hasHadReward, hasSeen } from "./progress.ts";

/** In steps. */
const RANGE = 40;

export const survey = defineCommand({
  name: "survey",
  topic: "exploring",
  givesWay: true,
  help: "Gives the way to the nearest ruin and the nearest lair that you have not seen, and to any nearer one that you left unfinished. It works on the frontier and in the streets of the town.",
  run({ actor, room }) {
    if (isFighting(actor)) refuse("You have nearer things to look at.");
    if (!canSee(actor, room)) refuse("You can't see your own feet, let alone the horizon.");
    const near = sitesNear(room, RANGE);
    const steps = distanceFromHome(room);
    if (near.length === 0 && steps === undefined) refuse("You can't see the country from here.");
    actor.tell(
      steps === undefined
        ? "You consider the country beyond the walls."
        : `You take your bearings, ${steps} steps from Inchmeal as the crow flies.`,
    );
    const tell = (what: string, sighting: SiteSighting): void =>
      actor.tell(text`${what}: ${wayTo(sighting)}. ${verdictOn(sighting.site, actor)}`);
    for (const sort of ["ruin", "lair"]) {
      const left = near.filter((each) => each.site.sort === sort && !hasHadReward(actor, each));
      const unseen = left.find((each) => !hasSeen(actor, each));
      if (left[0] && left[0] !== unseen) tell(`A ${sort} that you left unfinished`, left[0]);
      if (unseen) tell(`A ${sort} that you have not seen`, unseen);
      else
        actor.tell(
          `There is no sign of a new ${sort} within ${RANGE} steps. Try again farther from town.`,
        );
    }
  },
});
