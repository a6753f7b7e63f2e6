import { defineSentences, defineService, type Message, type Thing } from "hearthwild";
import { Purse } from "../money/purse.ts";
import { Combatant } from "./combatant.ts";

export const figureSays = defineSentences("rpg.figure", { level: "level", gold: "gold" });

/** A number that clients show beside a player's bars. */
export interface Figure {
  /** Names it for programs, in any language. */
  readonly name: string;
  /** What players read. By default, the name. */
  readonly label?: Message;
  readonly value: number;
}

/** A player's level and gold. */
export function standardFigures(player: Thing): Figure[] {
  const [level, gold] = [player.find(Combatant)?.state.level, player.find(Purse)?.state.gold];
  return [
    ...(level === undefined ? [] : [{ name: "level", label: figureSays.level(), value: level }]),
    ...(gold === undefined ? [] : [{ name: "gold", label: figureSays.gold(), value: gold }]),
  ];
}

/** Gives a player's figures. A game replaces it with `provide`, and publishes `Altered` on a player when one of its own changes. */
export const Figures = defineService((): ((player: Thing) => readonly Figure[]) => standardFigures);
