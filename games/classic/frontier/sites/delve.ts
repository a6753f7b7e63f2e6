import { announce, defineCommand, refuse, styled, type Thing, text, the } from "hearthwild";
import { hurt, isFighting, roll } from "hearthwild/rpg";
import { bonusOf } from "../../heroes/attributes.ts";
import { achieve } from "../exploits/triggers.ts";
import type { Site } from "./definitions.ts";
import { denizensOf } from "./den.ts";
import { hasHadReward } from "./progress.ts";
import { reward } from "./reward.ts";
import { landmarkIn, siteIn } from "./site-in.ts";

/** What a d20 and the bonus of dexterity must reach to escape a hazard. */
const NIMBLE_ENOUGH = 13;

export const delve = defineCommand({
  name: "delve",
  topic: "exploring",
  givesWay: true,
  help: "Goes through the ruin where you stand. Each has something for every character, once. Those far from town are guarded, and unsafe underfoot, so go in rested.",
  run({ actor, room }) {
    const [landmark, site] = [landmarkIn(room), siteIn(room)];
    if (!landmark || !site) return refuse("There is no ruin here. A survey will find you one.");
    if (site.sort === "lair") refuse("A lair gives up its hoard to those who clear it.");
    if (hasHadReward(actor, landmark)) refuse("You have had all that this ruin has for you.");
    const [guard] = denizensOf(room);
    if (guard) refuse(text`You would have to get past ${the(guard)} first.`);
    if (isFighting(actor)) refuse("Not in the middle of a fight.");
    announce(room, text`${actor} delves into the ruin.`, { about: actor, except: [actor] });
    if (!survives(actor, site)) return;
    reward(actor, landmark, site);
    achieve(actor, "ruin_delved", room);
  },
});

function survives(delver: Thing, { hazard, tier }: Site): boolean {
  if (hazard === undefined || tier.hazard === undefined) return true;
  const { world, parent: room } = delver;
  if (roll(world.random, "1d20") + bonusOf(delver, "dexterity") >= NIMBLE_ENOUGH) {
    delver.tell(`${hazard} You are just quick enough.`);
    return true;
  }
  const harm = roll(world.random, tier.hazard);
  delver.tell(text`${hazard} ${styled("bad", `It costs you ${harm} health.`)}`);
  hurt(delver, harm);
  return delver.parent === room;
}
