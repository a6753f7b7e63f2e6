import {
  type LandmarkSighting,
  landmarksNear,
  styled,
  type TextPiece,
  type Thing,
  text,
} from "hearthwild";
import { levelOf } from "../../heroes/hero.ts";
import { type Site, siteOf, type Tier } from "./definitions.ts";

export type SiteSighting = LandmarkSighting & { readonly site: Site };

/** The ruins and lairs round a room, the nearest first, without its own. */
export function sitesNear(room: Thing, steps: number): SiteSighting[] {
  return landmarksNear(room, steps).flatMap((sighting) => {
    const site = sighting.steps > 0 ? siteOf(room.world, sighting) : undefined;
    return site ? [{ ...sighting, site }] : [];
  });
}

/** "3 steps north and 1 east". */
export function wayTo({ east, north }: LandmarkSighting): string {
  const legs = [
    { steps: Math.abs(north), way: north > 0 ? "north" : "south" },
    { steps: Math.abs(east), way: east > 0 ? "east" : "west" },
  ].filter(({ steps }) => steps > 0);
  return legs
    .map(({ steps, way }, leg) =>
      leg > 0 ? `${steps} ${way}` : `${steps} step${steps > 1 ? "s" : ""} ${way}`,
    )
    .join(" and ");
}

/** Whom a site suits, with a warning for a player whom it does not. */
export function verdictOn({ tier, warning }: Site, player: Thing): TextPiece {
  return warning ? text`${suitability(tier, player)} ${warning}` : suitability(tier, player);
}

function suitability({ level, group }: Tier, player: Thing): TextPiece {
  const suits = `It is work for ${group ? "a group of " : ""}level ${level}`;
  if (levelOf(player) < level)
    return styled("bad", `${suits}, and you are level ${levelOf(player)}.`);
  return group ? text`${suits}. ${styled("bad", "Do not go alone.")}` : `${suits}.`;
}
