import { create, type LandmarkSighting, styled, type Thing, text, tryDeed } from "hearthwild";
import { addGold, OutcomeHandler, roll } from "hearthwild/rpg";
import type { Site } from "./definitions.ts";
import { noteProgress } from "./progress.ts";

/** The item is made in the player's hands, so that `@restore` sees a deal and leaves the gold standing. */
export function reward(player: Thing, landmark: LandmarkSighting, site: Site): void {
  const { world } = player;
  const { items, experience } = site.tier;
  noteProgress(player, landmark, "done");
  const item = create(world.random.pick(items) as string, player);
  const gold = roll(world.random, site.tier.gold);
  const isPaid = tryDeed(world, () => void addGold(player, gold)) === undefined;
  player.tell(site.reward);
  player.tell(
    text`You come away with ${item}${isPaid ? [" and ", styled("good", `${gold} gold`)] : ""}.`,
  );
  world.use(OutcomeHandler).reward(player, experience);
}
