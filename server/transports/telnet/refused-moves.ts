import { type LineId, parseDirection, plainText, type ServerEvent } from "hearthwild/protocol";

/** Of the refusals that the mapper knows, those that a game is likely to give. */
const KNOWN_REFUSAL = /^You can(?:'|no)t (?:go|move) |^The .+ is (?:closed|locked)\.$/;

/**
 * Mudlet's mapper pairs each direction that is typed with the next room that is shown, unless it
 * reads a refusal that it knows. After one in other words, it would draw every room in the wrong place.
 */
export class RefusedMoves {
  readonly #moves = new Set<LineId>();
  #isRefused = false;
  #isUnderstood = false;

  typed(id: LineId, line: string): void {
    if (parseDirection(line)) this.#moves.add(id);
  }

  /** Whether this event ends a move that was refused in words that the mapper does not know. */
  endsUnexplained(event: ServerEvent, usualRefusal: () => string): boolean {
    if (this.#moves.size === 0) return false;
    if (event.type === "room" || event.type === "ask") this.#isUnderstood = true;
    else if (event.type === "text" && event.channel === "error") {
      const words = plainText(event.spans);
      this.#isRefused = true;
      this.#isUnderstood ||= KNOWN_REFUSAL.test(words) || words === usualRefusal();
    }
    if (event.type !== "done") return false;
    const isUnexplained = this.#moves.delete(event.id) && this.#isRefused && !this.#isUnderstood;
    this.#isRefused = false;
    this.#isUnderstood = false;
    return isUnexplained;
  }
}
