import type { StyledSpan } from "hearthwild/protocol";
import { Afar } from "../../engine/core/names.ts";
import { disguiseOf, knowsOf, viewsDiffer } from "../../engine/core/perception.ts";
import { readerOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { findPlayer, idOfCharacter, playersInWorld } from "../characters/find-player.ts";
import { foldName, nameLikeWords } from "../characters/names.ts";
import { usernameOf } from "../characters/player.ts";

/** Names a player who may be far away: by their login name, or as the reader knows them. */
export function playerName(player: Thing): StyledSpan {
  return new Afar(player, usernameOf(player)).mention();
}

export function playerNameFor(viewer: Thing, player: Thing): string {
  const name = usernameOf(player);
  return readerOf(viewer).aliasOf(new Afar(player, name)) ?? name;
}

/** The players in the world whom a viewer knows of, with a word in their name that begins so. */
export function playersKnownAs(viewer: Thing, start: string): Thing[] {
  const folded = foldName(start);
  return playersInWorld(viewer.world).filter(
    (player) =>
      knowsOf(viewer, player) &&
      (folded === "" || wordsFor(viewer, player).some((word) => word.startsWith(folded))),
  );
}

/** Would `who` show a viewer this player under their own name? */
export function knowsByName(viewer: Thing, player: Thing): boolean {
  return viewer === player || (knowsOf(viewer, player) && disguiseOf(viewer, player) === undefined);
}

/** As `findPlayer`, but only as the viewer knows them. */
export function findPlayerFor(viewer: Thing, typed: string): Thing | undefined {
  if (!viewsDiffer(viewer)) return findPlayer(viewer.world, typed);
  const begun = playersKnownAs(viewer, typed);
  const whole = begun.filter((player) => wordsFor(viewer, player).includes(foldName(typed)));
  if (whole.length > 1) return whole.find((player) => disguiseOf(viewer, player) === undefined);
  const isStart = begun.length === 1 && idOfCharacter(viewer.world, typed) === undefined;
  return whole[0] ?? (isStart ? begun[0] : undefined);
}

function wordsFor(viewer: Thing, player: Thing): string[] {
  const disguise = disguiseOf(viewer, player);
  return (disguise === undefined ? [usernameOf(player)] : nameLikeWords(disguise)).map(foldName);
}
