import { defineCollection, type World } from "hearthwild";

/** How many of those who are not muted are remembered, so that a moderator can name them. */
const MOST_REMEMBERED = 100;

/** Someone who has written from Discord. */
export interface Guest {
  /** Their id on Discord, which outlasts a change of username. */
  readonly id: string;
  /** As players last read it. */
  readonly name: string;
  readonly heardAt: number;
  readonly isMuted?: boolean;
}

/** One list serves all of a game's bridges. */
const Guests = defineCollection<Guest>("hearthwild.discord-guests", { whole: true });

/** The latest to have written comes first. */
export function guestsOf(world: World): Guest[] {
  return [...world.records(Guests).entries().values()].sort((a, b) => b.heardAt - a.heardAt);
}

export function saveGuest(world: World, guest: Guest): void {
  world.records(Guests).set(guest.id, guest);
}

/** Notes that they have written. Whoever is muted keeps the name that moderators know them by. */
export function hearGuest(world: World, id: string, name: string): Guest {
  const known = world.records(Guests).get(id);
  if (known?.isMuted) return known;
  const others = guestsOf(world).filter((guest) => !guest.isMuted && guest.id !== id);
  for (const old of others.slice(MOST_REMEMBERED - 1)) world.records(Guests).set(old.id, undefined);
  const guest = { id, name, heardAt: world.clock.now() };
  saveGuest(world, guest);
  return guest;
}
