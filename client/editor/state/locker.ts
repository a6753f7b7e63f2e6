import { nameHere } from "../../src/browser/stored-signal.ts";
import type { Api } from "./api.ts";

const TAB = "editor-tab";

/** One tab's way into `localStorage`. What the browser will not take stays in memory, and the page then asks before it closes. */
export class Locker {
  /** The same after a reload, and different in each tab, even in one that was duplicated. */
  readonly tab = attempt(() => sessionStorage.getItem(nameHere(TAB))) ?? newId();
  readonly #refused = new Map<string, string>();

  constructor() {
    // A duplicate gets a copy of the session's storage, so the id is there only while the page is not.
    const hide = (): void => attempt(() => sessionStorage.removeItem(nameHere(TAB)));
    hide();
    addEventListener("pageshow", hide);
    addEventListener("pagehide", () =>
      attempt(() => sessionStorage.setItem(nameHere(TAB), this.tab)),
    );
    addEventListener("beforeunload", (event) => {
      if (!this.#flush()) event.preventDefault();
    });
  }

  /** By the rest of their names. What cannot be read is left out. */
  startingWith(prefix: string): [rest: string, value: unknown][] {
    const stored = attempt(() => Object.entries<string>(localStorage)) ?? [];
    return [...new Map([...stored, ...this.#refused])].flatMap(([name, text]) => {
      const value = name.startsWith(prefix) && attempt(() => JSON.parse(text));
      return value ? [[name.slice(prefix.length), value]] : [];
    });
  }

  /** `undefined` removes it. @returns whether the browser now has all that it was given. */
  put(name: string, value: unknown): boolean {
    if (value === undefined) {
      this.#refused.delete(name);
      attempt(() => localStorage.removeItem(name));
    } else this.#refused.set(name, JSON.stringify(value));
    return this.#flush();
  }

  #flush(): boolean {
    for (const [name, text] of this.#refused)
      attempt(() => {
        localStorage.setItem(name, text);
        this.#refused.delete(name);
      });
    return this.#refused.size === 0;
  }
}

const lockers = new WeakMap<Api, Locker>();

/** It lasts as long as the page's `Api` and not a login, since it may hold what the browser has refused. */
export function lockerOf(api: Api): Locker {
  const locker = lockers.get(api) ?? new Locker();
  lockers.set(api, locker);
  return locker;
}

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
