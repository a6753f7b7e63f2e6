import type { AskEvent, ServerEvent, Span, VitalsEvent } from "hearthwild/protocol";

/** Follows a session's events, to know what it should be asking for. */
export class Prompt {
  #question: AskEvent | undefined;
  /** A question comes before the `done` of the line that raised it, and lasts until the next. */
  #isQuestionNew = false;
  /** Undefined until the player is in. */
  #bars: VitalsEvent["bars"] | undefined;

  get isSecret(): boolean {
    return this.#question?.secret ?? false;
  }

  get isQuestion(): boolean {
    return this.#question !== undefined;
  }

  /** Undefined when there is nothing to ask. */
  get spans(): Span[] | undefined {
    if (!this.#question) return this.#bars && statusOf(this.#bars);
    const { label, choices } = this.#question;
    return [choices ? `${label} (${choices.join("/")})` : label];
  }

  follow(event: ServerEvent): void {
    if (event.type === "ask") {
      this.#question = event;
      this.#isQuestionNew = true;
    } else if (event.type === "done") {
      if (!this.#isQuestionNew) this.#question = undefined;
      this.#isQuestionNew = false;
    } else if (event.type === "vitals") this.#bars = event.bars;
    else if (event.type === "ready" || event.type === "bye") {
      this.#question = undefined;
      this.#bars = event.type === "ready" ? [] : undefined;
    }
  }
}

/** "health 9/12 mana 4/4 >" */
function statusOf(bars: VitalsEvent["bars"]): Span[] {
  const figures = bars.flatMap(({ name, label = name, value, max }): Span[] => [
    { text: `${label} `, style: "muted" },
    `${value}/${max} `,
  ]);
  return [...figures, ">"];
}
