import type { RecordRow, ThingRow } from "../../engine/core/store.ts";
import { Accounts } from "../../features/characters/account.ts";
import { Player } from "../../features/characters/player.ts";

/** Matches characters with their accounts, which may come on any page. */
export class AccountList {
  readonly #stored = new Set<string>();
  readonly #characters: { readonly name: string; readonly account: string }[] = [];

  note(things: readonly ThingRow[], records: readonly RecordRow[]): void {
    for (const { collection, key } of records)
      if (collection === Accounts.name) this.#stored.add(key);
    for (const { behaviors } of things) {
      const { username, account } = behaviors.find(({ name }) => name === Player.name)?.state ?? {};
      if (typeof account === "string") this.#characters.push({ name: String(username), account });
    }
  }

  /** Call once every page has been noted. */
  faults(): string[] {
    return this.#characters
      .filter(({ account }) => !this.#stored.has(account))
      .map(
        ({ name, account }) =>
          `The character "${name}" belongs to the account ${account}, which is not stored.`,
      );
  }
}
