import type { ByeReason } from "hearthwild/protocol";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { updateAccount } from "../../features/characters/account.ts";
import { fellowCharacters } from "../../features/characters/fellows.ts";
import { dismiss, leaveWorld } from "../../features/players/connecting.ts";

/** Ends every login of a character's account, and takes all its characters out of the world. */
export function expel(character: Thing, reason: ByeReason, notice: Message): void {
  updateAccount(character, { tokens: [] });
  for (const each of [character, ...fellowCharacters(character)]) {
    dismiss(each, reason, notice);
    leaveWorld(each);
  }
}
