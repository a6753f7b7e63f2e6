import { batch, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Edit, Verdict } from "../../../shared/editor/saving.ts";
import { type Api, CallError } from "./api.ts";
import type { Feed } from "./feed.ts";
import type { Notices } from "./notices.ts";
import type { UnsavedWork } from "./unsaved-work.ts";

/** Sends a builder's work to the server, to be judged or saved. */
export class Saver {
  /** By key, what the server last said of unsaved work: its problems, and its conflicts with others' saves. */
  readonly verdicts = signal<Readonly<Record<string, Verdict | undefined>>>({});
  readonly isBusy = signal(false);
  readonly #api: Api;
  readonly #feed: Feed;
  readonly #unsaved: UnsavedWork;
  readonly #notices: Notices;

  constructor(api: Api, feed: Feed, unsaved: UnsavedWork, notices: Notices) {
    this.#api = api;
    this.#feed = feed;
    this.#unsaved = unsaved;
    this.#notices = notices;
  }

  /** Finds the problems of unsaved work, and takes others' changes into it unless they conflict. */
  async check(key: string): Promise<void> {
    const work = this.#unsaved.of(key);
    if (!work) return this.#judge(key, undefined);
    const { before, after } = work;
    const verdict = await this.#api.call("check", { key, before, after }).catch(() => undefined);
    if (!verdict || this.isBusy.peek() || this.#unsaved.of(key) !== work) return;
    const { current, merged, conflicts } = verdict;
    batch(() => {
      this.#judge(key, verdict);
      // Text that cannot be read yet has none of their changes, and would undo them.
      if (merged && conflicts.length === 0 && work.yaml === undefined && !equal(current, before))
        this.#unsaved.set(key, { before: current, after: merged });
    });
  }

  /** Saves the unsaved work on a definition. Typing may go on meanwhile. */
  async save(key: string): Promise<boolean> {
    const work = this.#unsaved.of(key);
    if (!work || this.isBusy.peek()) return false;
    if (work.yaml !== undefined) {
      this.#notices.fail("Mend the YAML first, since it cannot be read as it stands.");
      return false;
    }
    this.isBusy.value = true;
    const isSaved = await this.apply([{ key, before: work.before, after: work.after }]);
    batch(() => {
      this.isBusy.value = false;
      if (!isSaved) return;
      const later = this.#unsaved.of(key);
      this.#unsaved.set(key, later && { ...later, before: work.after });
      this.#judge(key, undefined);
      this.#notices.confirm("Saved.");
    });
    return isSaved;
  }

  /** Saves some edits at once, as one step to undo. If it fails, the builder has been told why. */
  async apply(edits: readonly Edit[]): Promise<boolean> {
    try {
      const outcome = await this.#api.call("save", { edits });
      await this.#feed.refresh();
      if (outcome.isSaved) for (const { message } of outcome.warnings) this.#notices.warn(message);
      else {
        for (const each of outcome.rebased) this.#judge(each.key, { ...each, problems: [] });
        this.#notices.fail("Someone else has changed this meanwhile, so nothing was stored.");
      }
      return outcome.isSaved;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      for (const { key, before, after } of edits) {
        const problems = error.problems.filter((problem) => problem.key === key);
        if (problems.length > 0)
          this.#judge(key, { key, current: before, merged: after, conflicts: [], problems });
      }
      this.#notices.fail(error.message);
      return false;
    }
  }

  #judge(key: string, verdict: Verdict | undefined): void {
    const known = this.verdicts.peek();
    // A verdict is of unsaved work, so an edit that was made in one go leaves none.
    const kept = this.#unsaved.of(key) && verdict;
    if (known[key] !== kept) this.verdicts.value = { ...known, [key]: kept };
  }
}
