import type { ServerEvent } from "hearthwild/protocol";
import { type Mentionable, Phrase, type Reader, worded } from "../words/phrase.ts";
import { waitsForReader } from "../words/spans.ts";
import { thingBehind } from "./names.ts";
import { isVeiled } from "./perception.ts";
import { readerOf } from "./readers.ts";
import { Envelope } from "./session.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** One wording of an event, and all that its reader was asked on the way. */
interface Version {
  readonly envelope: Envelope;
  readonly seen: ReadonlyMap<Mentionable, boolean>;
  readonly aliases: ReadonlyMap<Mentionable, string | undefined>;
}

/** Where no two viewers perceive alike, comparing them all would cost more than it saves. */
const MOST_VERSIONS = 8;

/** An event for several viewers, each in their own words. Those who perceive alike share an envelope. */
export class Dispatch {
  readonly #event: ServerEvent;
  readonly #versions: Version[] = [];
  #common: Envelope | undefined;

  constructor(event: ServerEvent) {
    this.#event = event;
  }

  envelopeFor(viewer: Thing): Envelope {
    if (this.#common) return this.#common;
    const reader = readerOf(viewer);
    if (reader.isCommon) {
      this.#common = new Envelope(reworded(this.#event, reader));
      return this.#common;
    }
    return (this.#versions.find((version) => suits(version, reader)) ?? this.#add(reader)).envelope;
  }

  #add(reader: Reader): Version {
    const seen = new Map<Mentionable, boolean>();
    const aliases = new Map<Mentionable, string | undefined>();
    const watched: Reader = {
      ...reader,
      canSee: (subject) => noted(seen, subject, reader.canSee(subject)),
      aliasOf: (subject) => noted(aliases, subject, reader.aliasOf(subject)),
    };
    const envelope = new Envelope(reworded(this.#event, watched));
    if (![...seen.keys(), ...aliases.keys()].map(thingBehind).some(isVeiled))
      this.#common = envelope;
    if (this.#versions.length === MOST_VERSIONS) this.#versions.pop();
    this.#versions.push({ envelope, seen, aliases });
    return { envelope, seen, aliases };
  }
}

/** An event in the game's words. For a viewer, its Things are named as they know them. */
export function inWordsOf(reader: Thing | World, event: ServerEvent): ServerEvent {
  return reworded(event, readerOf(reader));
}

function isPhrase(span: unknown): boolean {
  return span instanceof Phrase;
}

/** Only these events have spans. One that is malformed is left for its envelope to refuse. */
function reworded(event: ServerEvent, reader: Reader): ServerEvent {
  const waits = reader.isCommon ? isPhrase : waitsForReader;
  const inside = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.some(waits) ? worded(value, reader) : value.map(inside);
    // A bare Thing leads to the whole world, and back to itself.
    if (typeof value !== "object" || !value || "mention" in value) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inside(each)]));
  };
  if (event?.type !== "text")
    return event?.type === "pane" ? (inside(event) as ServerEvent) : event;
  return event.spans?.some?.(waits) ? { ...event, spans: worded(event.spans, reader) } : event;
}

function suits({ seen, aliases }: Version, reader: Reader): boolean {
  for (const [subject, isSeen] of seen) if (reader.canSee(subject) !== isSeen) return false;
  for (const [subject, alias] of aliases) if (reader.aliasOf(subject) !== alias) return false;
  return true;
}

function noted<Answer>(
  answers: Map<Mentionable, Answer>,
  subject: Mentionable,
  answer: Answer,
): Answer {
  answers.set(subject, answer);
  return answer;
}
