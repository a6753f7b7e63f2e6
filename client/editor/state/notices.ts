import { signal } from "@preact/signals";

const MOST_SHOWN = 3;
const CONFIRMATION_MS = 3000;
/** For one that is more than a glance can take in, or that offers something. */
const LONG_CONFIRMATION_MS = 8000;
const GLANCE_LENGTH = 40;

export interface Notice {
  readonly tone: "good" | "warning" | "bad";
  readonly message: string;
  /** What the builder may do about it. */
  readonly actions?: readonly { readonly label: string; run(): void }[];
}

/** What the builder is told of how their actions went. */
export class Notices {
  readonly all = signal<readonly Notice[]>([]);

  /** It goes by itself, and ends the failures before it. */
  confirm(message: string, actions?: Notice["actions"]): void {
    const notice: Notice = { tone: "good", message, actions };
    this.all.value = this.all.peek().filter(({ tone }) => tone === "warning");
    this.#add(notice);
    const isLong = actions !== undefined || message.length > GLANCE_LENGTH;
    setTimeout(() => this.dismiss(notice), isLong ? LONG_CONFIRMATION_MS : CONFIRMATION_MS);
  }

  warn(message: string): void {
    this.#add({ tone: "warning", message });
  }

  /** It ends the confirmations before it, which would seem to say the opposite. */
  fail(message: string, actions?: Notice["actions"]): void {
    this.all.value = this.all.peek().filter(({ tone }) => tone !== "good");
    this.#add({ tone: "bad", message, actions });
  }

  dismiss(notice: Notice): void {
    this.all.value = this.all.peek().filter((each) => each !== notice);
  }

  #add(notice: Notice): void {
    const others = this.all.peek().filter(({ message }) => message !== notice.message);
    this.all.value = [...others, notice].slice(-MOST_SHOWN);
  }
}
