import type { Layered } from "../core/template.ts";
import { Tags } from "./sections.ts";

/** Its own tags, after those of everything that it is a part of. */
export function tagsOf(subject: Layered): string[] {
  return [
    ...new Set([
      ...(subject.whole ? tagsOf(subject.whole) : []),
      ...Object.keys(subject.readAll(Tags)),
    ]),
  ];
}

export function hasTag(subject: Layered, tag: string): boolean {
  return tagsOf(subject).includes(tag);
}

export function setTag(subject: Layered, tag: string, isSet = true): void {
  subject.write(Tags, tag, isSet || undefined);
}
