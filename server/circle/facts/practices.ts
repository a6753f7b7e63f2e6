import { Player, type Thing } from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import { factOf, setFact } from "./facts.ts";

/** A player earns one with each level. The fact `practices` is how many more or fewer they have. */
export function sessionsOf(character: Thing): number {
  return Math.max(0, earnedBy(character) + factOf(character, "practices"));
}

/** Gives sessions of practice, or takes as many as there are. */
export function addSessions(character: Thing, count: number): void {
  const sessions = Math.max(0, sessionsOf(character) + count);
  setFact(character, "practices", sessions - earnedBy(character));
}

function earnedBy(character: Thing): number {
  return character.has(Player) ? profileOf(character).level : 0;
}
