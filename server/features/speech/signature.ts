import { z } from "zod";
import { plainWords } from "../../engine/core/readers.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { Accounts, accountIdOf } from "../characters/account.ts";
import { Player } from "../characters/player.ts";
import { Heard } from "./heard.ts";
import { Hearing, ignoredBy, ignores } from "./hearing.ts";

/** Who wrote something, and when. It is plain JSON and holds no name, so it stays true through a rename or an erasure. */
export type Signature = {
  /** The character's id. */
  readonly id: string;
  /** The same for all the characters of one account, to count limits by. Other players must not learn it. */
  readonly account: string;
  /** Milliseconds since 1970. */
  readonly at: number;
};

/** The schema of a `Signature`, for a behavior that stores one. */
export const signature = z.strictObject({ id: z.string(), account: z.string(), at: z.number() });

/** A player's stored words, as one reader was shown them. */
export interface WordsRead {
  readonly by: Signature;
  /** The name that the reader saw them under, which `report` will take. */
  readonly knownAs: string;
  /** What sort of writing it is, such as "mail". Each sort has its own share of a report. */
  readonly way: string;
  /** The line that moderators will read. */
  readonly text: Message;
}

/** Signs what a player writes now, to be stored with it. */
export function signatureOf(writer: Thing): Signature {
  return { id: writer.id, account: accountIdOf(writer), at: writer.world.clock.now() };
}

/** By id, the login names that some writers have now. It leaves out those who have been erased, and loads accounts, not characters. */
export function namesOfSigners(
  world: World,
  signatures: readonly Signature[],
): Map<string, string> {
  const accounts = world.records(Accounts);
  accounts.needAll([...new Set(signatures.map(({ account }) => account))]);
  const names = new Map<string, string>();
  for (const { id, account } of signatures) {
    const characters = accounts.get(account)?.characters;
    // One from before there were accounts has no record until their first login.
    const name = characters
      ? characters.find((each) => each.id === id)?.name
      : needIfSound(world, id)?.find(Player)?.state.username;
    if (name !== undefined) names.set(id, name);
  }
  return names;
}

/** Is like `shutsOut`, for stored words. Those of a writer's other characters are hidden only if they came after the `ignore`. */
export function shutsOutSigner(reader: Thing, { id, account, at }: Signature): boolean {
  if (Object.keys(reader.find(Hearing)?.state.ignored ?? {}).length === 0) return false;
  if (ignores(reader, id)) return true;
  const fellows = reader.world.records(Accounts).get(account)?.characters ?? [];
  return fellows.some((fellow) => ignoredBy(reader, fellow.id, at));
}

/**
 * Notes that a player has been shown another's stored words, so that a report which they file
 * within the hour holds them. It shows nothing itself.
 *
 * @example
 * ```ts
 * noteWordsRead(actor, { by: signatureOf(thing), knownAs: "Bob", way: "motto", text: "Mine." });
 * ```
 */
export function noteWordsRead(reader: Thing, { by, knownAs, way, text }: WordsRead): void {
  if (!reader.session) return;
  const { world, id } = reader;
  const { at, account, id: speakerId } = by;
  const utterance = { at, account, speakerId, knownAs, way, text: plainWords(reader, text) };
  world.events.publish(Heard, { world, utterance, listenerIds: [id], isReplay: true }, []);
}
