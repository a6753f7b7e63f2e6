import {
  type Channel,
  type Job,
  type JobContext,
  plainWords,
  playersInWorld,
  sayAsGuest,
  type World,
} from "hearthwild";
import { DiscordApi, type DiscordMessage, isAfter } from "./api.ts";
import { hearGuest } from "./guests.ts";
import type { DiscordOptions, Ends } from "./options.ts";
import { Outbox } from "./outbox.ts";
import { Pace } from "./pace.ts";
import { discordSays as says } from "./sentences.ts";
import { isFromPerson, speakerOf, wordsOf } from "./wording.ts";

const EMPTY_GAME_POLL_MS = 60_000;
const REQUEST_MS = 15_000;
/** After this, a job that never reported back is taken for lost. */
const JOB_MS = 120_000;
const LONGEST_NONCE = 25;

/** A running bridge. One job at a time reads and then posts, which keeps lines in order. */
export class Bridge {
  readonly outbox: Outbox;
  readonly #world: World;
  readonly #channel: Channel;
  readonly #api: DiscordApi;
  readonly #pace: Pace;
  readonly #pollMs: number;
  #polledAt = Number.NEGATIVE_INFINITY;
  #busyUntil = 0;
  #hasWarnedOfIntent = false;

  constructor(world: World, { channel, channelId, token }: Ends, options: DiscordOptions) {
    const { baseUrl = "https://discord.com/api/v10", pollSeconds = 5 } = options;
    this.outbox = new Outbox(world, channel.name);
    this.#world = world;
    this.#channel = channel;
    this.#api = new DiscordApi(baseUrl, channelId, token);
    this.#pace = new Pace(world);
    this.#pollMs = pollSeconds * 1000;
  }

  enqueueIfDue(job: Job<void>): void {
    const now = this.#world.clock.now();
    if (now < this.#busyUntil || !(this.#isPostDue() || this.#isPollDue())) return;
    this.#world.enqueue(job);
    this.#busyUntil = now + JOB_MS;
  }

  async exchange(context: JobContext): Promise<void> {
    try {
      // A parcel that is under way may have arrived, and reading shows whether it has.
      const isInDoubt = await context.turn(() => this.outbox.progress.parcel !== undefined);
      if (this.#isPollDue() || (isInDoubt && this.#pace.allows("read"))) await this.#read(context);
      if (this.#pace.allows("post")) await this.#post(context);
    } finally {
      this.#busyUntil = 0;
    }
  }

  #isPostDue(): boolean {
    return this.#pace.allows("post") && !this.outbox.isEmpty;
  }

  #isPollDue(): boolean {
    const since = this.#world.clock.now() - this.#polledAt;
    if (since < this.#pollMs || !this.#pace.allows("read")) return false;
    return since >= EMPTY_GAME_POLL_MS || playersInWorld(this.#world).length > 0;
  }

  async #read({ turn, signal }: JobContext): Promise<void> {
    const after = await turn(() => this.outbox.progress.readUpTo);
    this.#polledAt = this.#world.clock.now();
    const answer = await this.#api.read(after, limited(signal));
    signal.throwIfAborted();
    this.#pace.heed("read", answer);
    // A turn for each keeps a full page, in a full game, within a turn's budget.
    for (const message of answer.body ?? []) await turn(() => this.#receive(message));
  }

  /** The place in Discord's channel is saved with the line, so that it is neither lost nor doubled. */
  #receive(message: DiscordMessage): void {
    const { id, author, content } = message;
    const { readUpTo, postedUpTo, parcel } = this.outbox.progress;
    if (!isAfter(id, readUpTo)) return;
    this.outbox.update({ readUpTo: id });
    if (author.bot && content === parcel?.content && isAfter(id, postedUpTo))
      this.outbox.update({ parcel: undefined, postedUpTo: id });
    const [world, speaker] = [this.#world, speakerOf(message)];
    if (!isFromPerson(message) || hearGuest(world, author.id, speaker).isMuted) return;

    const [source, words] = [plainWords(world, says.source()), wordsOf(world, message)];
    if (words) sayAsGuest(world, this.#channel, { source, speaker, words });
    else if (!this.#hasWarnedOfIntent) {
      this.#hasWarnedOfIntent = true;
      world.log.warn(
        {},
        "A message from Discord was empty. Has the bot the Message Content intent?",
      );
    }
  }

  async #post({ id, attempt, turn, signal }: JobContext): Promise<void> {
    // A second try of this job may pack other lines, which the first one's nonce would lose.
    const nonce = `${id.replaceAll("-", "")}-${attempt}`.slice(-LONGEST_NONCE);
    const parcel = await turn(() => this.outbox.pack(nonce));
    if (!parcel) return;
    const answer = await this.#api.post(parcel.content, parcel.nonce, limited(signal));
    signal.throwIfAborted();
    this.#pace.heed("post", answer);
    const { body, status } = answer;
    if (body) await turn(() => this.outbox.update({ parcel: undefined, postedUpTo: body.id }));
    else if (status === 400 && (await turn(() => this.outbox.takeBack(parcel))))
      this.#world.log.warn({ status }, "Discord would not take a line, so it was dropped");
  }
}

function limited(signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]);
}
