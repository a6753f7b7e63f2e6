import { canSee } from "../core/perception.ts";
import type { Thing } from "../core/thing.ts";
import type { Message } from "../words/phrase.ts";

/** Tells one viewer what has become of a Thing, unless they cannot see it. */
export function tellAbout(viewer: Thing, thing: Thing, message: Message): void {
  if (viewer.session && canSee(viewer, thing)) viewer.tell(message);
}
