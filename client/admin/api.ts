import { signal } from "@preact/signals";

/** The routes under /admin/. The token travels only in a header. */
export class Api {
  /** Never stored: the game page shares this origin, and with it the browser's storage. */
  readonly token = signal("");
  /** Why the page is asking for the token again. */
  readonly refusal = signal("");

  async signIn(token: string): Promise<void> {
    try {
      await this.get("overview", token);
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

  /** @throws an Error whose message is fit to show. */
  get(route: string, token = this.token.peek()): Promise<Response> {
    return this.#send("GET", route, token);
  }

  /** @throws an Error whose message is fit to show. */
  post(route: string): Promise<Response> {
    return this.#send("POST", route, this.token.peek());
  }

  async #send(method: string, route: string, token: string): Promise<Response> {
    // `fetch` would throw on such a header, as if the server were away.
    if (/[^ -~\xa0-\xff]/.test(token)) throw new Error(WRONG_TOKEN);
    const response = await fetch(`admin/${route}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
    }).catch(() => Promise.reject(new Error("The server is not answering.")));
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
