import type { Answer, Ask, CallName } from "../../../shared/editor/calls.ts";
import type { Line } from "./api.ts";

const MOST_REMEMBERED = 100;

/** Calls that change nothing, which many parts of the page make alike. */
export class SharedCalls {
  readonly #api: Line;
  readonly #underWay = new Map<string, Promise<unknown>>();
  /** By question, the oldest first. */
  readonly #answers = new Map<string, unknown>();

  constructor(api: Line) {
    this.#api = api;
  }

  /** Joins the same call if that is under way, and was made at the same `cursor` of the world. */
  call<Name extends CallName>(name: Name, ask: Ask<Name>, cursor: string): Promise<Answer<Name>> {
    const question = JSON.stringify([name, ask]);
    const id = cursor + question;
    const call =
      this.#underWay.get(id) ??
      this.#api
        .call(name, ask)
        .then((answer) => this.#remember(question, answer))
        .finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, call);
    return call as Promise<Answer<Name>>;
  }

  lastAnswer<Name extends CallName>(name: Name, ask: Ask<Name>): Answer<Name> | undefined {
    return this.#answers.get(JSON.stringify([name, ask])) as Answer<Name> | undefined;
  }

  #remember(question: string, answer: unknown): unknown {
    this.#answers.delete(question);
    const [oldest = ""] = this.#answers.set(question, answer).keys();
    if (this.#answers.size > MOST_REMEMBERED) this.#answers.delete(oldest);
    return answer;
  }
}
