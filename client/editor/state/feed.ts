import { batch, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Value } from "../../../shared/editor/values.ts";
import type { Colleague, Me } from "../../../shared/editor/viewing.ts";
import { parseKey } from "../values/keys.ts";
import { CallError, type Line } from "./api.ts";
import { OpenArea } from "./open-area.ts";

const ASK_EVERY_MS = 1000;

/** Keeps up with the server. Asking each second works through any proxy, and needs no mending after a loss. */
export class Feed {
  readonly me = signal<Me | undefined>(undefined);
  readonly area = signal<OpenArea | undefined>(undefined);
  readonly colleagues = signal<readonly Colleague[]>([]);
  /** Changes with any definition in the world, so read it in what must then be asked again. */
  readonly cursor = signal("");
  /** Why the area that was wanted is not open. */
  readonly refusal = signal("");
  readonly #api: Line;
  readonly #wanted: () => string | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<boolean> | undefined;
  readonly #timer = setInterval(() => void this.refresh(), ASK_EVERY_MS);

  /** `wanted` gives the key of the definition that is selected. */
  constructor(api: Line, wanted: () => string | undefined) {
    this.#api = api;
    this.#wanted = wanted;
  }

  /** Resolves once all that was saved before the call has been taken in, or with false if it could not be. Never rejects. */
  refresh(): Promise<boolean> {
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      return this.#ask(this.#wanted());
    });
    this.#last = this.#next;
    return this.#next;
  }

  /** Shows what is known to be saved, until the server can be asked about it. */
  assume(key: string, value: Value): void {
    const area = this.area.peek();
    if (area?.key === parseKey(key).area)
      area.receive({ isWhole: false, definitions: { [key]: value }, ways: {} });
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #ask(at: string | undefined, refusal = ""): Promise<boolean> {
    const key = at && parseKey(at).area;
    const open = this.area.peek()?.key === key ? this.area.peek() : undefined;
    try {
      const news = await this.#api.call("watch", {
        area: key,
        at,
        since: open && this.cursor.peek(),
      });
      batch(() => {
        const area = key === undefined ? undefined : (open ?? new OpenArea(key));
        if (news.area) area?.receive(news.area);
        this.area.value = area;
        this.cursor.value = news.cursor;
        this.refusal.value = refusal;
        if (!equal(news.me, this.me.peek())) this.me.value = news.me;
        if (!equal(news.colleagues, this.colleagues.peek()))
          this.colleagues.value = news.colleagues;
      });
      return true;
    } catch (error) {
      const isRefused =
        error instanceof CallError && ["forbidden", "refused", "bad_call"].includes(error.code);
      return isRefused && at !== undefined && this.#ask(undefined, error.message);
    }
  }
}
