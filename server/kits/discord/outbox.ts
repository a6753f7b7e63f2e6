import { defineCollection, plainWords, type Records, type World } from "hearthwild";
import { idAt, LONGEST_MESSAGE } from "./api.ts";
import { discordSays as says } from "./sentences.ts";
import { lineForDiscord } from "./wording.ts";

export const MOST_WAITING = 200;

export interface Line {
  readonly number: number;
  readonly speakerId: string;
  readonly name: string;
  readonly words: string;
}

/** Some lines as one message. It is saved before it is posted, so each try is the same. */
export interface Parcel {
  readonly content: string;
  readonly nonce: string;
}

interface Progress {
  /** The channel on Discord that the two ids below belong to. */
  readonly channelId?: string;
  /** The last message that was read, and the last that was posted. */
  readonly readUpTo: string;
  readonly postedUpTo: string;
  readonly parcel?: Parcel;
  /** What is left of a parcel that Discord rejected. Each goes alone, to find the one at fault. */
  readonly suspects?: readonly string[];
  /** How many lines were dropped for lack of room, which Discord has yet to be told. */
  readonly lost: number;
}

/** What one bridge has saved. Use it only in a turn. */
export class Outbox {
  readonly #world: World;
  readonly #lines: Records<Line>;
  readonly #progress: Records<Progress>;

  constructor(world: World, channel: string) {
    const name = `hearthwild.discord/${channel}`;
    this.#world = world;
    this.#lines = world.records(defineCollection<Line>(`${name}/lines`, { whole: true }));
    this.#progress = world.records(defineCollection<Progress>(name, { whole: true }));
  }

  get progress(): Progress {
    return this.#progress.get("progress") ?? { readUpTo: "0", postedUpTo: "0", lost: 0 };
  }

  /** Oldest first. */
  get lines(): Line[] {
    return [...this.#lines.entries().values()].sort((a, b) => a.number - b.number);
  }

  update(changes: Partial<Progress>): void {
    this.#progress.set("progress", { ...this.progress, ...changes });
  }

  /** A channel that is new to it is read from now on, and gets nothing that was meant for another. */
  aimAt(channelId: string): void {
    if (this.progress.channelId === channelId) return;
    const now = idAt(this.#world.clock.now());
    this.#progress.set("progress", { channelId, readUpTo: now, postedUpTo: "0", lost: 0 });
    for (const line of this.lines) this.replace(line, undefined);
  }

  add(said: Omit<Line, "number">): void {
    const { lines } = this;
    const line = { ...said, number: (lines.at(-1)?.number ?? 0) + 1 };
    this.replace(line, line);
    if (lines.length < MOST_WAITING || !lines[0]) return;
    this.replace(lines[0], undefined);
    this.update({ lost: this.progress.lost + 1 });
  }

  replace({ number }: Line, line: Line | undefined): void {
    this.#lines.set(String(number), line);
  }

  get isEmpty(): boolean {
    const { parcel, suspects = [] } = this.progress;
    return !parcel && suspects.length === 0 && this.#lines.entries().size === 0;
  }

  /** Breaks up the parcel that is under way. @returns whether it was a single line, which is dropped. */
  takeBack({ content }: Parcel): boolean {
    const texts = content.split("\n");
    this.update({ parcel: undefined, ...(texts.length > 1 && { suspects: texts }) });
    return texts.length === 1;
  }

  /** Gives the parcel that is under way, or else makes one of as many lines as fit. */
  pack(nonce: string): Parcel | undefined {
    const { parcel: underWay, lost: count, suspects: [suspect, ...others] = [] } = this.progress;
    if (underWay) return underWay;
    if (suspect !== undefined) {
      this.update({ parcel: { content: suspect, nonce }, suspects: others });
      return this.progress.parcel;
    }
    const texts = count > 0 ? [plainWords(this.#world, says.lost({ count }))] : [];
    for (const line of this.lines) {
      const text = lineForDiscord(line.name, line.words);
      if ([...texts, text].join("\n").length > LONGEST_MESSAGE) break;
      texts.push(text);
      this.replace(line, undefined);
    }
    if (texts.length === 0) return undefined;
    const parcel = { content: texts.join("\n"), nonce };
    this.update({ parcel, lost: 0 });
    return parcel;
  }
}
