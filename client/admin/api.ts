import { signal } from "@preact/signals";

/** The routes under /admin/. The token travels only in a header. */
export class Api {
  /** Never stored: the game page shares this origin, and with it the browser's storage. */
  readonly token = signal("");
  /** Why the page is asking for the token again. */
  readonly refusal = signal("");

  async signIn(token: string): Promise<void> {
    try {
      await this.read("overview", token);
      this.refusal.value = "";
      this.token.value = token;
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }

  signOut(refusal = ""): void {
    this.refusal.value = refusal;
    this.token.value = "";
  }

  /** Asks for what a sound server answers at once. @throws an Error whose message is fit to show. */
  async read<T>(route: string, token = this.token.peek()): Promise<T> {
    // A frozen server still accepts connections, and then says nothing.
    const response = await this.#send("GET", route, token, AbortSignal.timeout(PATIENCE_MS));
    return response.json().catch(() => Promise.reject(new NoAnswer()));
  }

  /** Waits as long as it takes. @throws an Error whose message is fit to show. */
  get(route: string): Promise<Response> {
    return this.#send("GET", route, this.token.peek());
  }

  /** @throws an Error whose message is fit to show. */
  post(route: string): Promise<Response> {
    return this.#send("POST", route, this.token.peek());
  }

  async #send(
    method: string,
    route: string,
    token: string,
    signal?: AbortSignal,
  ): Promise<Response> {
    // `fetch` would throw on such a header, as if the server were away.
    if (/[^ -~\xa0-\xff]/.test(token)) throw new Error(WRONG_TOKEN);
    const response = await fetch(`admin/${route}`, {
      method,
      signal,
      headers: { authorization: `Bearer ${token}` },
    }).catch(() => Promise.reject(new NoAnswer()));
    if (response.ok) return response;
    if (response.status === 401) {
      this.signOut(WRONG_TOKEN);
      throw new Error(WRONG_TOKEN);
    }
    const body: { message?: string } = await response.json().catch(() => ({}));
    throw new Error(body.message ?? `The server answered ${response.status}.`);
  }
}

const WRONG_TOKEN = "That is not the admin token.";
const PATIENCE_MS = 5000;

export class NoAnswer extends Error {
  override readonly message = "The server did not answer.";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
