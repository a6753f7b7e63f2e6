import { defineBehavior, flagValue, type Listen, Player, setFlag, type Thing, z } from "hearthwild";
import { Attacked, Died } from "hearthwild/rpg";
import { flagFor, hasBit } from "../facts/facts.ts";
import { isImported } from "../numbers/zones.ts";

const MOST_GRUDGES = 20;
const DEATHS = flagFor("deaths");

/** On a MEMORY mobile that has been attacked. */
export const Grudges = defineBehavior({
  name: "circle.grudges",
  internal: true,
  state: {
    /** The oldest first. Each is against one life of a player, so that a death ends them all, wherever they are held. */
    against: z.array(z.strictObject({ id: z.string(), deaths: z.int() })).default([]),
  },
});

export function bearsGrudge(mobile: Thing, player: Thing): boolean {
  const grudge = mobile.find(Grudges)?.state.against.find(({ id }) => id === player.id);
  return grudge?.deaths === deathsOf(player);
}

export function rememberAttackers(on: Listen): void {
  on(Attacked, ({ attacker, target }) => {
    if (attacker.has(Player) && hasBit(target, "MEMORY")) remember(target, attacker);
  });
  on(Died, ({ victim }) => {
    if (victim.has(Player) && isImported(victim.world))
      setFlag(victim, `${DEATHS}=${deathsOf(victim) + 1}`);
  });
}

function remember(mobile: Thing, player: Thing): void {
  const grudges = mobile.find(Grudges) ?? mobile.attach(Grudges, {});
  const others = grudges.state.against.filter(({ id }) => id !== player.id);
  const newest = { id: player.id, deaths: deathsOf(player) };
  grudges.update({ against: [...others, newest].slice(-MOST_GRUDGES) });
}

function deathsOf(player: Thing): number {
  return Math.trunc(Number(flagValue(player, DEATHS))) || 0;
}
