import { TokenBucket } from "../../hosting/limits/token-bucket.ts";
import {
  CHARSET,
  DO,
  DONT,
  ECHO,
  END_OF_RECORD,
  GMCP,
  MCCP2,
  MSSP,
  NAWS,
  SUPPRESS_GA,
  TTYPE,
  WILL,
  WONT,
} from "./codes.ts";
import { command } from "./encode.ts";

const ANSWERS_PER_SECOND = 1;
const ANSWER_BURST = 50;

/** The options of one end of the connection. */
interface OptionSet {
  /** What we send to turn one on, and off. */
  readonly yes: number;
  readonly no: number;
  readonly proposed: readonly number[];
  /** Agreed to as well, but only if the client asks. */
  readonly tolerated: readonly number[];
  /** An option that is absent is off. */
  readonly states: Map<number, "asked" | "on">;
}

/**
 * Agrees on options by the Q method of RFC 1143. We withdraw none of them, so its states NO,
 * WANTYES and YES are all that occur. ECHO, which comes and goes, is the exception: see `hideInput`.
 */
export class Negotiator {
  readonly #ours: OptionSet = {
    yes: WILL,
    no: WONT,
    proposed: [CHARSET, END_OF_RECORD, GMCP, MSSP, MCCP2],
    tolerated: [SUPPRESS_GA],
    states: new Map(),
  };
  readonly #theirs: OptionSet = {
    yes: DO,
    no: DONT,
    proposed: [TTYPE, NAWS],
    tolerated: [SUPPRESS_GA, CHARSET],
    states: new Map(),
  };
  // The Q method cannot stop a client that asks again at every refusal; running out of answers does.
  readonly #answers = new TokenBucket(ANSWERS_PER_SECOND, ANSWER_BURST);
  readonly #write: (bytes: Buffer) => void;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
  }

  /** Ours go first, so that the answer on CHARSET is in before a refusal of TTYPE lets the greeting go. */
  propose(): void {
    for (const { yes, proposed, states } of [this.#ours, this.#theirs]) {
      for (const option of proposed) {
        states.set(option, "asked");
        this.#write(command(yes, option));
      }
    }
  }

  weDo(option: number): boolean {
    return this.#ours.states.get(option) === "on";
  }

  theyDo(option: number): boolean {
    return this.#theirs.states.get(option) === "on";
  }

  theyRefuse(option: number): boolean {
    return !this.#theirs.states.has(option);
  }

  /**
   * Offers to echo, and then does not. The Q method would hold each change back until the last was
   * acknowledged, but TinTin++ never acknowledges WONT ECHO, and would show every later password.
   */
  hideInput(hidden: boolean): void {
    const { states } = this.#ours;
    if (hidden === states.has(ECHO)) return;
    if (hidden) states.set(ECHO, "asked");
    else states.delete(ECHO);
    this.#write(command(hidden ? WILL : WONT, ECHO));
  }

  /** @returns whether this turned the option on. */
  receive(verb: number, option: number): boolean {
    const side = verb === DO || verb === DONT ? this.#ours : this.#theirs;
    if (verb === DO || verb === WILL) return this.#turnOn(side, option);
    const state = side.states.get(option);
    // It may acknowledge an earlier WONT ECHO, so it gets no answer until the secret has been typed.
    if (side === this.#ours && option === ECHO && state) side.states.set(ECHO, "asked");
    else if (side.states.delete(option) && state === "on" && this.#answers.tryRemoveTokens(1))
      this.#write(command(side.no, option));
    return false;
  }

  #turnOn({ yes, no, proposed, tolerated, states }: OptionSet, option: number): boolean {
    const state = states.get(option);
    if (state === "on") return false;
    if (state !== "asked") {
      if (!this.#answers.tryRemoveTokens(1)) return false;
      const agrees = proposed.includes(option) || tolerated.includes(option);
      this.#write(command(agrees ? yes : no, option));
      if (!agrees) return false;
    }
    states.set(option, "on");
    return true;
  }
}
