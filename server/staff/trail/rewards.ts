import { FlagChanged, Flags } from "../../engine/chains/flags.ts";
import { type Listen, withDescendants } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Player } from "../../features/characters/player.ts";
import { draftOf } from "../../features/space/draft-marks.ts";
import { HandedOut } from "../../features/spawning/hand-out.ts";
import { VarsChanged } from "../../features/vars/vars.ts";
import { type Handover, ownerOf, type Reward } from "./entries.ts";
import { holderFor } from "./holders.ts";
import { notesOf, type TurnNotes } from "./turn-notes.ts";

/** Notes the gifts, flags and vars that a player gets together, so that a rollback can leave the quest done whose reward they keep. */
export function watchRewards(on: Listen): void {
  on(FlagChanged, ({ thing, name }) => {
    amend(thing, ({ flags }) => ({ flags: { ...flags, [name]: thing.read(Flags, name) ?? null } }));
  });
  on(VarsChanged, ({ thing, changes }) => {
    amend(thing, ({ vars = [] }) => ({ vars: [...vars, ...changes] }));
  });
  on(HandedOut, ({ receiver, item }) => {
    const ids = withDescendants([item]).map(({ id }) => id);
    amend(receiver, ({ gifts }) => ({ gifts: [...gifts, ...ids] }));
  });
}

function amend(player: Thing, change: (reward: Reward) => Partial<Reward>): void {
  // What is done in a draft does not count outside it.
  if (!player.has(Player) || draftOf(player)) return;
  const { rewards } = notesOf(player.world);
  const reward = rewards.get(player) ?? { player: holderFor(player), gifts: [], flags: {} };
  player.world.journal.put(rewards, player, { ...reward, ...change(reward) });
}

/** Flags alone are no reward. */
export function rewardsOf({ rewards }: TurnNotes, handovers: readonly Handover[]): Reward[] {
  return [...rewards.values()].filter(
    ({ player, gifts }) =>
      gifts.length > 0 || handovers.some(({ from, to }) => !from && ownerOf(to)?.id === player.id),
  );
}
