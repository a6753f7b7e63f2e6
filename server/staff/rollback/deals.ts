import { Flags } from "../../engine/chains/flags.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { repeatChange } from "../../features/vars/vars.ts";
import {
  earlierGifts,
  type Handover,
  type Holder,
  type Item,
  isStaffVerb,
  ownerOf,
  type Passing,
  type Reward,
  type TrailEntry,
} from "../trail/entries.ts";
import type { TrailSince } from "./trail-since.ts";

const THE_GAME: Holder = { id: "game", sort: "npc" };

/**
 * A deal is a turn in which the game made something for a character, as when they finish a quest or forge
 * a sword. While what it made is of use to anyone, the deal stands. Then its price, its gold and its flags
 * are not rolled back, or the character would have both a Thing and the means to get it again.
 */
export class Deals {
  readonly #root: Thing;
  readonly #trail: TrailSince;
  readonly #areOfUse = new Map<string, boolean>();
  /** Newest first. */
  readonly #standing: ReadonlySet<TrailEntry>;

  /** @param root - A character, or an area, which makes none. */
  constructor(root: Thing, trail: TrailSince) {
    this.#root = root;
    this.#trail = trail;
    const entries = new Set(trail.of(root.id)?.map(({ entry }) => entry));
    // A deal may hang on later ones, which are then known already.
    this.#standing = new Set([...entries].reverse().filter((entry) => this.#stands(entry)));
  }

  /** For a Thing that is gone, the deal that used it up, if one did. */
  spendingOf(id: string): { readonly on: Item; readonly stands: boolean } | undefined {
    const { entry, to } = this.#lastOf(id) ?? {};
    const [on] = entry && !to ? this.#madeIn(entry) : [];
    return entry && on && { on, stands: this.#stands(entry) };
  }

  /** The root's trail, with the game as the other party to the sums of each deal that stands. */
  passings(): Passing[] | undefined {
    return this.#trail
      .of(this.#root.id)
      ?.map((passing) =>
        this.#standing.has(passing.entry)
          ? { ...passing, from: passing.from ?? THE_GAME, to: passing.to ?? THE_GAME }
          : passing,
      );
  }

  /** Changes the root's flags and vars again as the deals that stand did. @returns the flags' names. */
  repeatFlags(): string[] {
    const oldestFirst = [...this.#standing]
      .reverse()
      .flatMap((entry) => this.#rewardIn(entry) ?? []);
    for (const change of oldestFirst.flatMap(({ vars = [] }) => vars))
      repeatChange(this.#root, change);
    const changes = new Map(oldestFirst.flatMap(({ flags }) => Object.entries(flags)));
    for (const [name, value] of changes) this.#root.write(Flags, name, value ?? undefined);
    // A game may keep a flag in step with state that has been rolled back, as it does a level.
    this.#root.publish(Altered, { thing: this.#root });
    return [...changes.keys()];
  }

  #rewardIn({ rewards }: TrailEntry): Reward | undefined {
    return rewards?.find(({ player }) => this.#isTheirs(player));
  }

  /** What a handler gave them, and whatever else was made in their hands, unless by staff. */
  #madeIn(entry: TrailEntry): Item[] {
    const { verb, handovers } = entry;
    const gifts = new Set(this.#rewardIn(entry)?.gifts);
    const inHand = handovers.filter(({ from, to }) => !from && this.#isTheirs(to));
    const given = itemsIn(handovers).filter(({ id }) => gifts.has(id));
    return isStaffVerb(verb) ? given : [...given, ...itemsIn(inHand)];
  }

  /** They handed a Thing to a creature, and got nothing but a sum from nowhere. That is as good as a sale. */
  #isBounty({ handovers }: TrailEntry): boolean {
    const handedIn = handovers.filter(({ from, to }) => this.#isTheirs(from) && to?.sort === "npc");
    const paid = handovers.filter(({ from, to }) => !from && this.#isTheirs(to));
    return itemsIn(handedIn).length > 0 && paid.length > 0 && itemsIn(paid).length === 0;
  }

  #stands(entry: TrailEntry): boolean {
    // It asks about each, so that one more reading of the trail is enough.
    const reward = this.#rewardIn(entry);
    const earlier = reward ? earlierGifts(reward, entry.handovers) : [];
    const answers = [...this.#madeIn(entry).map(({ id }) => id), ...earlier].map((id) => {
      const isOfUse = this.#areOfUse.get(id) ?? this.#isOfUse(id);
      this.#areOfUse.set(id, isOfUse);
      return isOfUse;
    });
    return answers.includes(true) || this.#isBounty(entry);
  }

  /** It is not if it has ended in their hands or been shelved from there, unless it went into a deal that stands. */
  #isOfUse(id: string): boolean {
    if (this.#root.world.things.find(id)) return true;
    const { from, to } = this.#lastOf(id) ?? {};
    const isLost = this.#isTheirs(from) && (!to || to.sort === "shelf");
    return this.spendingOf(id)?.stands ?? !isLost;
  }

  #lastOf(id: string): Passing | undefined {
    return this.#trail.ofGone(id)?.findLast(({ thing }) => thing?.id === id);
  }

  #isTheirs(holder: Holder | undefined): boolean {
    return ownerOf(holder)?.id === this.#root.id;
  }
}

/** Heaps are followed as sums. */
function itemsIn(handovers: readonly Handover[]): Item[] {
  return handovers.flatMap(({ items = [] }) => items).filter(({ isSum }) => !isSum);
}
