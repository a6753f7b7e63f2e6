import {
  Arrived,
  canSee,
  isGenerated,
  type Listen,
  type Message,
  Player,
  prose,
  styled,
  type Thing,
  text,
  Viewing,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { type SiteSighting, sitesNear, verdictOn, wayTo } from "./bearings.ts";
import { Den, denizensOf } from "./den.ts";
import { isHoard } from "./hoards.ts";
import { hasHadReward, hasSeen, hasSeenAny } from "./progress.ts";
import { landmarkIn, siteIn } from "./site-in.ts";

/** In steps. */
const SIGNS_CARRY = 4;

export function showSigns(on: Listen): void {
  on(Arrived, ({ mover, from, to }) => {
    if (mover.has(Player) && from && !isGenerated(from) && isGenerated(to) && !hasSeenAny(mover))
      mover.tell(
        prose(
          "There are ruins out here, and worse. A `survey` gives the way to the nearest, and `help frontier` says why you might go.",
        ),
      );
  });
  on(Viewing, ({ viewer, room, add }) => {
    if (!isGenerated(room)) return;
    const here = stateOfSite(viewer, room);
    if (here) add(here);
    if (!canSee(viewer, room)) return;
    if (room.has(Den) && room.children.some((thing) => isHoard(thing) && !canSee(viewer, thing)))
      add(
        prose(
          "Somebody has been at pains to make one corner look undisturbed. It might repay a `search`.",
        ),
      );
    const near = sitesNear(room, SIGNS_CARRY);
    const lairs = near.filter(({ site, steps }) => steps === 1 && site.sort === "lair");
    const unseen = near.find((sighting) => !hasSeen(viewer, sighting));
    for (const sighting of new Set([...lairs, ...(unseen ? [unseen] : [])]))
      add(signOf(sighting, viewer));
  });
}

function signOf(sighting: SiteSighting, viewer: Thing): Message {
  const { sign, sort } = sighting.site;
  if (sighting.steps > 1) return `${sign}, ${wayTo(sighting)}.`;
  return text`There is a ${sort} ${wayTo(sighting)}. ${verdictOn(sighting.site, viewer)}`;
}

function stateOfSite(viewer: Thing, room: Thing): Message | undefined {
  const [landmark, site] = [landmarkIn(room), siteIn(room)];
  if (!landmark || !site) return undefined;
  const denizens = denizensOf(room);
  if (denizens.some(isFighting)) return undefined;
  if (denizens.length > 0)
    return text`${styled("bad", `This ${site.sort} is occupied. Leave now, or be attacked in a few moments.`)} ${verdictOn(site, viewer)}`;
  if (site.sort === "lair")
    return "The lair has been cleared. Something will move back in before long.";
  if (hasHadReward(viewer, landmark)) return undefined;
  return prose(
    `There may be something left, for anyone who cares to \`delve\`.${site.tier.hazard ? " It looks far from safe." : ""}`,
  );
}
