import { stored } from "../browser/stored-signal.ts";

interface Playing {
  readonly name: string;
  readonly account: string | undefined;
}

export interface SavedLogin {
  readonly name: string;
  readonly token: string;
}

/**
 * A tab resumes its own login by itself. The browser's latest login is only offered, as taking
 * it would pull the character out of another tab.
 */
export class SavedLogins {
  readonly tab = stored<SavedLogin | null>("sessionStorage", "login", null);
  readonly browser = stored<SavedLogin | null>("localStorage", "login", null);
  /** The token of the sign-up that this tab is in the middle of. Its answers stay on the server. */
  readonly signUp = stored<string | null>("sessionStorage", "signUp", null);
  /** Who has logged in and not quit. It tells a tab that was away, as behind the Back button. */
  readonly #playing = stored<readonly Playing[] | null>("localStorage", "playing", null);

  get hasQuitElsewhere(): boolean {
    const name = this.tab.value?.name;
    return name !== undefined && this.#playing.value?.some((each) => each.name === name) === false;
  }

  /** The same in all tabs that play characters of one account: a token begins with it. */
  get account(): string | undefined {
    return this.tab.value?.token.split(".")[0];
  }

  keep(login: SavedLogin): void {
    // The token has followed a switch, and the character who was left must leave no trace after `quit`.
    if (this.tab.value?.token === login.token) this.#drop(this.tab.value.name);
    this.tab.value = login;
    this.signUp.value = null;
    this.#playing.value = [
      ...this.#othersThan(login.name),
      { name: login.name, account: this.account },
    ];
    this.browser.value = login;
  }

  /** Forgets a login that has ended. The browser may hold a newer one of the same character. */
  forget(): void {
    if (this.browser.value?.token === this.tab.value?.token) this.browser.value = null;
    this.tab.value = null;
    this.signUp.value = null;
  }

  /** Offers this character to no new tab. */
  withdraw(name: string | undefined): void {
    if (this.browser.value?.name === name) this.browser.value = null;
  }

  /** Lets no tab resume this character, or another of this tab's account. Tabs that do so at once all write the same. */
  end(name: string | undefined): void {
    const { account } = this;
    this.withdraw(name);
    this.#playing.value = this.#othersThan(name).filter((each) => each.account !== account);
  }

  #drop(name: string): void {
    this.withdraw(name);
    this.#playing.value = this.#othersThan(name);
  }

  #othersThan(name: string | undefined): Playing[] {
    return (this.#playing.value ?? []).filter((other) => other.name !== name);
  }
}
