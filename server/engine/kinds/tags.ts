import { Part } from "../core/part.ts";
import type { Thing } from "../core/thing.ts";
import { Tags } from "./value-groups.ts";

/** Its own tags, after those of everything that it is a part of. */
export function tagsOf(subject: Thing | Part): string[] {
  const inherited = subject instanceof Part ? tagsOf(subject.whole) : [];
  return [...new Set([...inherited, ...Object.keys(subject.readAll(Tags))])];
}

/** Does it have this tag? A part also has the tags of all that it is a piece of. */
export function hasTag(subject: Thing | Part, tag: string): boolean {
  return tagsOf(subject).includes(tag);
}

/** Gives it a tag, or with `false` takes that tag away. */
export function setTag(subject: Thing | Part, tag: string, isSet = true): void {
  subject.write(Tags, tag, isSet || undefined);
}
