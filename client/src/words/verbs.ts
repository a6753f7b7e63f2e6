import {
  DIRECTIONS,
  type Direction,
  type ExitView,
  isDirection,
  parseDirection,
} from "hearthwild/protocol";
import { GAME_WORDS } from "./game-words.ts";

/** What the game's language adds to a command's own name. */
export function otherVerbsFor(command: string): readonly string[] {
  const { verbs } = GAME_WORDS;
  return (Object.hasOwn(verbs, command) && verbs[command]) || [];
}

/** A command's name as players of this game know it. */
export function shownVerb(command: string): string {
  return otherVerbsFor(command)[0] ?? command;
}

/** Reads a typed direction. The game's language comes first, as it does on the server. */
export function directionOf(word: string): Direction | undefined {
  const typed = word.toLowerCase();
  return DIRECTIONS.find((each) => otherVerbsFor(each).includes(typed)) ?? parseDirection(typed);
}

/** What to call an exit. The map remembers some without their labels. */
export function labelOf({ direction, label }: Pick<ExitView, "direction" | "label">): string {
  return label ?? (isDirection(direction) ? shownVerb(direction) : direction);
}
