import type { ServerEvent } from "hearthwild/protocol";
import { GMCP, MSSP, NAWS, TTYPE } from "./codes.ts";
import { Display } from "./display.ts";
import { type ClientHello, Gmcp } from "./gmcp.ts";
import { type MsspFacts, msspReport } from "./mssp.ts";
import { Negotiator } from "./negotiator.ts";
import type { Paragraphs } from "./paragraphs.ts";
import { Terminal } from "./terminal.ts";

export interface PeerOptions {
  readonly paragraphs: Paragraphs;
  readonly facts: () => MsspFacts;
  readonly greeted: (hello: ClientHello) => void;
}

/** The client at the far end: what it has agreed to, and the bytes that are due to it. */
export class Peer {
  readonly terminal = new Terminal();
  readonly display: Display;
  readonly #options: Negotiator;
  readonly #gmcp: Gmcp;
  readonly #facts: () => MsspFacts;
  readonly #output: Buffer[] = [];

  constructor({ paragraphs, facts, greeted }: PeerOptions) {
    const write = (bytes: Buffer): void => void this.#output.push(bytes);
    const options = new Negotiator(write);
    this.display = new Display({ terminal: this.terminal, options, paragraphs, write });
    this.#options = options;
    this.#gmcp = new Gmcp({ isOn: () => options.weDo(GMCP), write, greeted });
    this.#facts = facts;
    options.propose();
  }

  /** Whether it has said all that it will about its terminal. */
  get isKnown(): boolean {
    return this.terminal.hasToldAll || this.#options.theyRefuse(TTYPE);
  }

  takeOutput(): Buffer {
    return Buffer.concat(this.#output.splice(0));
  }

  tell(events: readonly ServerEvent[]): void {
    for (const event of events) {
      this.display.show(event);
      this.#gmcp.tell(event);
    }
    this.display.endBatch();
  }

  negotiate(verb: number, option: number): void {
    this.terminal.speaksTelnet = true;
    if (!this.#options.receive(verb, option)) return;
    if (option === TTYPE) this.#output.push(this.terminal.askTypes());
    else if (option === MSSP) this.#output.push(msspReport(this.#facts()));
    else if (option === GMCP) this.#gmcp.catchUp();
  }

  subnegotiate(option: number, payload: Buffer): void {
    if (option === GMCP && this.#options.weDo(GMCP)) this.#gmcp.receive(payload);
    else if (option === TTYPE && this.#options.theyDo(TTYPE)) this.terminal.readType(payload);
    else if (option === NAWS && this.#options.theyDo(NAWS)) this.terminal.readSize(payload);
  }
}
