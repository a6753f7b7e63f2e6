import { batch, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import type { Edit, Rebased, Verdict } from "../../../shared/editor/saving.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { withValueAt } from "../values/paths.ts";
import { CallError, failureOf, type Line } from "./api.ts";
import type { Feed } from "./feed.ts";
import type { Notices } from "./notices.ts";
import type { Unsaved, UnsavedWork } from "./unsaved-work.ts";

const UNANSWERED = "The server did not answer, so this may not be stored yet.";
const OVERTAKEN = "Someone else has changed this meanwhile, so nothing was stored.";
const STORED_EARLIER = "An earlier try of yours went through, so this one was not stored.";

/** Others' saves stood in the way of one. */
class Overtaken extends CallError {
  readonly rebased: readonly Rebased[];

  constructor(message: string, rebased: readonly Rebased[]) {
    super({ code: "conflict", message });
    this.rebased = rebased;
  }
}

/** Sends a builder's work to the server, to be judged or saved. Saves go one at a time, in order. */
export class Saver {
  /** By key, what the server last said of unsaved work: its problems, and its conflicts with others' saves. */
  readonly verdicts = signal<Readonly<Record<string, Verdict | undefined>>>({});
  readonly isBusy = signal(false);
  /** Counts the saves that a conflict has stopped. */
  readonly clashes = signal(0);
  readonly #api: Line;
  readonly #feed: Feed;
  readonly #unsaved: UnsavedWork;
  readonly #notices: Notices;
  /** By key, the latest save that is under way or waiting. */
  readonly #saves = new Map<string, { work: Unsaved; isSaved: Promise<boolean> }>();
  /** By key, the only check whose answer is still wanted. */
  readonly #checks = new Map<string, symbol>();
  #last: Promise<unknown> = Promise.resolve();
  #wasUnanswered = false;

  constructor(api: Line, feed: Feed, unsaved: UnsavedWork, notices: Notices) {
    this.#api = api;
    this.#feed = feed;
    this.#unsaved = unsaved;
    this.#notices = notices;
  }

  /** Finds the problems of unsaved work, and takes others' changes into it unless they conflict. */
  async check(key: string): Promise<void> {
    if (this.#saves.has(key)) return;
    if (this.#unsaved.sent.peek()[key] && !(await this.makeSure(key))) return;
    const work = this.#unsaved.of(key);
    if (!work) return this.judge(key, undefined);
    const ticket = Symbol();
    this.#checks.set(key, ticket);
    const verdict = await this.#ask(key, work);
    const isWanted = this.#checks.get(key) === ticket && !this.#saves.has(key);
    if (typeof verdict !== "object" || !isWanted || this.#unsaved.of(key) !== work) return;
    const { current, merged, conflicts } = verdict;
    const isBehind = conflicts.length === 0 && !equal(current, work.before);
    batch(() => {
      // Text that cannot be read yet has none of their changes, and would undo them.
      if (merged && isBehind && work.yaml === undefined)
        this.#unsaved.set(key, { before: current, after: merged });
      this.judge(key, verdict);
    });
  }

  /** Saves the unsaved work on a definition. Typing may go on meanwhile. */
  save(key: string): Promise<boolean> {
    const [work, earlier] = [this.#unsaved.of(key), this.#saves.get(key)];
    if (!work) return Promise.resolve(false);
    if (earlier?.work === work) return earlier.isSaved;
    const isSaved: Promise<boolean> = this.inTurn(() => this.#save(key)).finally(() => {
      if (this.#saves.get(key)?.isSaved === isSaved) this.#saves.delete(key);
      this.isBusy.value = this.#saves.size > 0;
    });
    this.#saves.set(key, { work, isSaved });
    this.#checks.delete(key);
    this.isBusy.value = true;
    return isSaved;
  }

  /** Saves some edits at once, as one step to undo. @throws CallError */
  apply(edits: readonly Edit[]): Promise<void> {
    return this.inTurn(() => this.#send(edits));
  }

  /** Whether some work went through. If not, the builder is told why, and may try again if no answer came. */
  async tryOrTell(work: () => Promise<unknown>): Promise<boolean> {
    const failure = await failureOf(work());
    if (failure) this.#tell(failure, () => this.tryOrTell(work));
    return !failure;
  }

  /** Waits until it is known what became of each save of a definition. False if there is no telling. */
  makeSure(key: string): Promise<boolean> {
    return this.inTurn(() => this.#endDoubt(key));
  }

  /** Does something that changes the world, once all that was asked for before it is over. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** A verdict is of unsaved work, so with none it is dropped. */
  judge(key: string, verdict: Verdict | undefined): void {
    const known = this.verdicts.peek();
    const kept = this.#unsaved.of(key) && verdict;
    if (known[key] !== kept) this.verdicts.value = { ...known, [key]: kept };
  }

  async #save(key: string): Promise<boolean> {
    const retry = (): Promise<boolean> => this.save(key);
    if (!(await this.#endDoubt(key))) {
      this.#tell(unanswered(), retry);
      return false;
    }
    const work = this.#unsaved.of(key);
    if (!work) return true;
    if (work.yaml !== undefined) {
      this.#notices.fail("Mend the YAML first, since it cannot be read as it stands.");
      return false;
    }
    this.#unsaved.noteSent(key, work);
    const edit = { key, before: work.before, after: work.after };
    const failure = await failureOf(this.#send([edit], () => this.#feed.assume(key, work.after)));
    if (failure) this.#tell(failure, retry);
    if (failure?.code === "offline") return false;
    batch(() => {
      this.#settle(key, failure ? undefined : work.after, !failure);
      const verdict = failure && verdictIn(failure, edit);
      if (verdict) this.judge(key, verdict);
      if (verdict?.conflicts.length) this.clashes.value++;
    });
    return !failure;
  }

  /** Finds out what became of a save that had no answer. Typing on would else conflict with it. False if there is still no telling. */
  async #endDoubt(key: string): Promise<boolean> {
    const sent = this.#unsaved.sent.peek()[key];
    if (!sent) return true;
    const verdict = await this.#ask(key, sent);
    if (verdict === "unknown") return false;
    const isSaved = verdict?.conflicts.length === 0 && equal(verdict.merged, verdict.current);
    if (isSaved && !(await this.#feed.refresh())) return false;
    const start = isSaved ? sent.after : verdict && withStoredFields(sent, verdict);
    batch(() => this.#settle(key, start, isSaved));
    return true;
  }

  /** What was typed since a save is a change to as much of it as is stored, which is `start`. */
  #settle(key: string, start: Value | undefined, isSaved: boolean): void {
    const later = this.#unsaved.of(key);
    this.#unsaved.noteSent(key, undefined);
    this.#unsaved.set(key, later && start ? { ...later, before: start } : later);
    if (!isSaved) return;
    this.judge(key, undefined);
    this.#notices.confirm(
      this.#unsaved.of(key) ? "Saved, but for what you typed since." : "Saved.",
    );
  }

  /** @throws CallError */
  async #send(edits: readonly Edit[], onUnseen?: () => void): Promise<void> {
    const wasUnanswered = this.#wasUnanswered;
    this.#wasUnanswered = false;
    const outcome = await this.#api.call("save", { edits }).catch((error: CallError) => {
      this.#wasUnanswered = error.code === "offline";
      throw this.#wasUnanswered ? unanswered() : error;
    });
    const isSeen = await this.#feed.refresh();
    if (outcome.isSaved) {
      if (!isSeen) onUnseen?.();
      for (const { message } of outcome.warnings) this.#notices.warn(message);
      return;
    }
    const name = this.#feed.me.peek()?.name;
    const isOwn = outcome.rebased.every(({ conflicts }) =>
      conflicts.every(({ by }) => by[0] === name),
    );
    throw new Overtaken(isOwn && wasUnanswered ? STORED_EARLIER : OVERTAKEN, outcome.rebased);
  }

  #tell({ code, message }: CallError, run: () => unknown): void {
    this.#notices.fail(message, code === "offline" ? [{ label: "Try again", run }] : undefined);
  }

  /** There is no verdict if the server refuses to give one. */
  #ask(key: string, { before, after }: Unsaved): Promise<Verdict | "unknown" | undefined> {
    return this.#api
      .call("check", { key, before, after })
      .catch(({ code }: CallError) => (code === "offline" ? "unknown" : undefined));
  }
}

function unanswered(): CallError {
  return new CallError({ code: "offline", message: UNANSWERED });
}

/** What a refusal says of the edit, if anything. */
function verdictIn(failure: CallError, { key, before, after }: Edit): Verdict | undefined {
  const [rebased] = failure instanceof Overtaken ? failure.rebased : [];
  if (rebased) return { ...rebased, problems: [] };
  const problems = failure.problems.filter((problem) => problem.key === key);
  return problems[0] && { key, current: before, merged: after, conflicts: [], problems };
}

/** Where a save would start from now. Others may have changed some of its fields since, while the rest are as it left them. */
function withStoredFields({ before, after }: Unsaved, verdict: Verdict): Value | undefined {
  const { current, merged, conflicts } = verdict;
  if (!before || !current || !merged) return undefined;
  return Object.keys({ ...before, ...after })
    .filter((field) => equal(current[field], merged[field]))
    .filter((field) => !conflicts.some(({ path }) => path[0] === field))
    .reduce((start, field) => withValueAt(start, [field], after[field]), before);
}
