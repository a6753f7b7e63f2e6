import { Connected, defineService, type Listen, Player, type Thing } from "hearthwild";

/** Deliberately not saved: it is empty after a restart. */
const PlayedSinceStart = defineService(() => new WeakSet<Thing>());

export function noteConnections(on: Listen): void {
  on(Connected, ({ player }) => {
    const played = player.world.use(PlayedSinceStart);
    if (played.has(player)) return;
    player.world.journal.onRollback(() => played.delete(player));
    played.add(player);
  });
}

/**
 * Is it a body that a restart left without its player? Its fight waits for them. One whose player
 * closed the connection has no such excuse, and fights on.
 */
export function awaitsLogin(thing: Thing): boolean {
  return thing.has(Player) && !thing.isPlayed && !thing.world.use(PlayedSinceStart).has(thing);
}
