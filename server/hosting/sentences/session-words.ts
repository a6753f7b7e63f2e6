import { plainText } from "hearthwild/protocol";
import { plainWords } from "../../engine/core/readers.ts";
import type { ISession } from "../../engine/core/session.ts";
import type { World } from "../../engine/core/world.ts";
import type { Message } from "../../engine/words/phrase.ts";

const worlds = new WeakMap<ISession, World>();

export function noteWorldOf(session: ISession, world: World): void {
  worlds.set(session, world);
}

/** For a transport, which knows no world: a message in the words of the game that has accepted a session. */
export function wordsFor(session: ISession, message: Message): string {
  if (typeof message === "string") return message;
  const world = worlds.get(session);
  return world ? plainWords(world, message) : plainText(message);
}
