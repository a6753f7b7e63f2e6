import { computed, type ReadonlySignal, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { Json, Path, Value } from "../../../shared/editor/values.ts";
import { nameHere } from "../../src/browser/stored-signal.ts";
import type { Locker } from "./locker.ts";

const ROLL_CALL_MS = 500;
const NOT_KEPT =
  "This browser's storage is full or switched off, so your latest changes would not outlive this page. Save them before you close it.";

/** A builder's work on one definition that is not saved yet. */
export interface Unsaved {
  /** The saved value that it started from. Something new has none. */
  readonly before?: Value;
  readonly after: Value;
  /** What is typed in the YAML view, while that cannot be read. Until it can, `after` stays what it last said. */
  readonly yaml?: string;
}

/** The builder's side of a conflict, where they chose the other, or a change that came while the YAML could not be read. */
export interface SetAside {
  readonly path: Path;
  readonly mine?: Json;
}

/** All that is kept about one definition. */
interface Folder {
  readonly work?: Unsaved;
  /** Work that was sent to be saved, with no answer so far. */
  readonly sent?: Unsaved;
  readonly setAside?: readonly SetAside[];
}

/**
 * Kept in the browser, by key, so that it outlives a reload, a lost connection and a login. Each tab
 * has its own, and starts by taking up what closed tabs have left.
 */
export class UnsavedWork {
  readonly #folders = signal<Readonly<Record<string, Folder>>>({});
  readonly all = this.#each("work");
  readonly sent = this.#each("sent");
  readonly setAside = this.#each("setAside");
  readonly #locker: Locker;
  /** After it come a tab's id, a space and a key. */
  readonly #prefix: string;
  readonly #warn: (message: string) => void;
  readonly #tabs: BroadcastChannel;
  readonly #rollCall: ReturnType<typeof setTimeout>;
  readonly #closed = new AbortController();
  #isAllKept = true;

  constructor(account: string, warn: (message: string) => void, locker: Locker) {
    this.#locker = locker;
    this.#prefix = nameHere(`unsaved.${account}.`);
    this.#warn = warn;
    const { tab } = this.#locker;
    this.#takeUp((owner) => owner === tab);

    const present = new Set([tab]);
    this.#tabs = new BroadcastChannel(this.#prefix);
    this.#tabs.onmessage = ({ data }: MessageEvent<{ tab: string; isNew?: boolean }>) => {
      present.add(data.tab);
      if (data.isNew) this.#tabs.postMessage({ tab });
    };
    this.#tabs.postMessage({ tab, isNew: true });
    this.#rollCall = setTimeout(() => this.#takeUp((owner) => !present.has(owner)), ROLL_CALL_MS);
    // A tab that was frozen has missed roll calls, and another may have taken up its work.
    addEventListener("focus", () => this.#keepAgain(), { signal: this.#closed.signal });
  }

  of(key: string): Unsaved | undefined {
    return this.all.value[key];
  }

  /** Work that changes nothing is none, unless it takes back what may have been saved. */
  set(key: string, work: Unsaved | undefined): void {
    const isInDoubt = this.sent.peek()[key] !== undefined;
    const isNone = work?.yaml === undefined && !isInDoubt && equal(work?.before, work?.after);
    this.#file(key, { work: isNone ? undefined : work });
  }

  noteSent(key: string, sent: Unsaved | undefined): void {
    this.#file(key, { sent });
  }

  putAside(key: string, versions: readonly SetAside[]): void {
    this.#file(key, { setAside: versions.length > 0 ? versions : undefined });
  }

  /** Leaves the work to the next login, in any tab. */
  close(): void {
    clearTimeout(this.#rollCall);
    this.#tabs.close();
    this.#closed.abort();
  }

  #keepAgain(): void {
    for (const key of Object.keys(this.#folders.peek())) this.#file(key, {});
  }

  #each<Part extends keyof Folder>(
    part: Part,
  ): ReadonlySignal<Readonly<Record<string, NonNullable<Folder[Part]>>>> {
    return computed(() =>
      Object.fromEntries(
        Object.entries(this.#folders.value).flatMap(([key, { [part]: kept }]) =>
          kept ? [[key, kept]] : [],
        ),
      ),
    );
  }

  #file(key: string, change: Folder): void {
    // A late answer must not overwrite what the next login has typed.
    if (this.#closed.signal.aborted) return;
    const { [key]: old, ...others } = this.#folders.peek();
    const folder = { ...old, ...change };
    const isEmpty = !Object.values(folder).some(Boolean);
    const name = `${this.#prefix}${this.#locker.tab} ${key}`;
    const isAllKept = this.#locker.put(name, isEmpty ? undefined : folder);
    if (this.#isAllKept && !isAllKept) this.#warn(NOT_KEPT);
    this.#isAllKept = isAllKept;
    this.#folders.value = isEmpty ? others : { ...others, [key]: folder };
  }

  /** A second version of one definition stays where it is, until a later start finds room for it. */
  #takeUp(isWanted: (tab: string) => boolean): void {
    for (const [rest, value] of this.#locker.startingWith(this.#prefix)) {
      const [owner = "", key = ""] = rest.split(" ");
      const [own, found] = [this.#folders.peek()[key], value as Folder];
      if (!isWanted(owner)) continue;
      if (own?.work && found.work && !equal(own.work, found.work)) {
        this.#warn(
          `A closed tab has left other work on “${titleOf(key, own.work.after)}”. To get it, store or discard what is here, and reload.`,
        );
        continue;
      }
      const setAside = [...(own?.setAside ?? []), ...(found.setAside ?? [])];
      const kept = { work: own?.work ?? found.work, sent: own?.sent ?? found.sent };
      this.#file(key, { ...kept, setAside: setAside.length > 0 ? setAside : undefined });
      if (owner !== this.#locker.tab && this.#isAllKept)
        this.#locker.put(this.#prefix + rest, undefined);
    }
  }
}
