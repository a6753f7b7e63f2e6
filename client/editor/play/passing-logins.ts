import { signal } from "@preact/signals";
import { type SavedLogin, SavedLogins } from "../../src/connection/saved-logins.ts";
import { accountOf } from "../state/api.ts";

/** The editor's login, lent to the pane. None of it is stored where the game page would find it. */
export class PassingLogins extends SavedLogins {
  override readonly tab = signal<SavedLogin | null>(null);
  override readonly browser = signal<SavedLogin | null>(null);
  override readonly signUp = signal<string | null>(null);

  override get hasQuitElsewhere(): boolean {
    return false;
  }

  override keep(login: SavedLogin): void {
    this.tab.value = login;
  }
}

/** Removes the logins that the game page has stored of this one's account. */
export function forgetAccount(login: SavedLogin): void {
  const saved = new SavedLogins();
  for (const each of [saved.tab, saved.browser])
    if (accountOf(each.value) === accountOf(login)) each.value = null;
  const passing = new PassingLogins();
  passing.keep(login);
  passing.end(login.name);
}
