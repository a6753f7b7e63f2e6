import { CHARSET } from "./codes.ts";
import { subnegotiation } from "./encode.ts";

const REQUEST = 1;
const ACCEPTED = 2;
const REJECTED = 3;
const TABLE = 4;
const TABLE_REJECTED = 5;
const UTF_8 = /^utf-?8$/i;
/** A request may open with an offer to take a translation table, and that table's version. */
const TABLE_OFFER = /^\[TTABLE ?\]./s;

/** Agrees on UTF-8 by RFC 2066, whichever end asks. */
export class Charset {
  /** Undefined until the client has said. */
  isUtf8: boolean | undefined;
  #isAsking = false;
  readonly #write: (bytes: Buffer) => void;

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write;
  }

  get isAsking(): boolean {
    return this.#isAsking;
  }

  ask(): void {
    this.#isAsking = true;
    this.#send(REQUEST, ";UTF-8");
  }

  receive(payload: Buffer): void {
    const [code] = payload;
    const text = payload.subarray(1).toString("latin1");
    if (code === REQUEST) this.#answer(text.replace(TABLE_OFFER, ""));
    else if (code === TABLE) {
      this.#isAsking = false;
      this.#send(TABLE_REJECTED);
    } else if (this.#isAsking && (code === ACCEPTED || code === REJECTED)) {
      this.#isAsking = false;
      this.isUtf8 = code === ACCEPTED;
    }
  }

  /** The first character of the list is its separator. */
  #answer(list: string): void {
    // When two requests cross, the server's stands.
    if (this.#isAsking) {
      this.#send(REJECTED);
      return;
    }
    const name = list.split(list.charAt(0)).find((each) => UTF_8.test(each));
    this.isUtf8 ||= name !== undefined;
    this.#send(name ? ACCEPTED : REJECTED, name);
  }

  #send(code: number, text = ""): void {
    this.#write(subnegotiation(CHARSET, Buffer.of(code, ...Buffer.from(text))));
  }
}
