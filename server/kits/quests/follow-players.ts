import {
  Altered,
  Connected,
  Destroyed,
  FlagChanged,
  type Listen,
  Moved,
  playersInWorld,
  type Thing,
  Ticked,
  Triggered,
} from "hearthwild";
import { allQuests } from "./catalogue.ts";
import { hearDeed } from "./deeds.ts";
import { forgetPane } from "./pane.ts";
import { reviewLater, settleLater } from "./settle.ts";

/** In ticks, how soon a pane follows what sends no event: a wait, an edit or the weather. */
const REVIEW_EVERY = 30;

export function followPlayers(on: Listen): void {
  on(Triggered, hearDeed);
  on(FlagChanged, ({ thing }) => reviewLater(thing));
  on(Altered, ({ thing }) => reviewLater(thing));
  on(Destroyed, ({ thing }) => settleAround(thing.parent));
  on(Moved, ({ thing, from, to }) => [thing, from, to].forEach(settleAround));
  on(Connected, ({ player }) => {
    forgetPane(player);
    reviewLater(player);
  });
  on(Ticked, ({ world, tick }) => {
    if (allQuests(world).length === 0) return;
    const players = playersInWorld(world);
    for (let at = tick % REVIEW_EVERY; at < players.length; at += REVIEW_EVERY)
      settleLater(players[at]);
  });
}

/** For a player, or anything in their pack. */
function settleAround(thing: Thing | undefined): void {
  for (let holder = thing; holder; holder = holder.parent) settleLater(holder);
}
