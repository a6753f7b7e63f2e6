import { batch, signal } from "@preact/signals";
import type { Answer, Ask, BuilderLogin, CallName, Failure } from "../../../shared/editor/calls.ts";
import type { Problem } from "../../../shared/editor/values.ts";
import { stored } from "../../src/browser/stored-signal.ts";

/** A frozen server still accepts connections, and then says nothing. A search of a large world takes a while. */
const PATIENCE_MS = 60_000;
const ENDS_LOGIN = ["bad_token", "not_admitted"];

/** Why a call has failed, in words that are fit to show. */
export class CallError extends Error {
  /** `offline` if no answer came, in which case the call may have been carried out. */
  readonly code: string;
  readonly problems: readonly Problem[];

  constructor({ code, message, problems = [] }: Failure) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

/** Why some work has failed, if it has. Any other error is a bug, and is thrown on. */
export async function failureOf(work: Promise<unknown>): Promise<CallError | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof CallError) return error;
    throw error;
  }
}

const OFFLINE: Failure = { code: "offline", message: "The server did not answer." };

const ENDED: Failure = { code: "bad_token", message: "That login has ended." };

/** What one login may use of the `Api`. */
export type Line = Pick<Api, "login" | "farewell" | "isOnline" | "signOut" | "call">;

/** Once it is cut its calls fail, so that nothing that was waiting is sent in the next builder's name. */
export function lineTo(api: Api, cut: AbortSignal): Line {
  const { login, farewell, isOnline } = api;
  return {
    login,
    farewell,
    isOnline,
    signOut: () => api.signOut(),
    call: (name, ask) => (cut.aborted ? Promise.reject(new CallError(ENDED)) : api.call(name, ask)),
  };
}

/** A token begins with it. Unlike a name, it outlives a rename and never passes to someone else. */
export function accountOf(login: BuilderLogin | null): string {
  return login?.token.split(".")[0] ?? "";
}

/** The routes under /build/. The token travels only in a header. */
export class Api {
  readonly login = stored<BuilderLogin | null>("sessionStorage", "builder", null);
  /** Why the last login ended. */
  readonly farewell = signal("");
  readonly isOnline = signal(true);

  /** @throws CallError */
  async signIn(name: string, password: string): Promise<void> {
    this.#become(await this.#post<BuilderLogin>("sign-in", { name, password }));
  }

  signOut(): void {
    this.#post("sign-out", {}).catch(() => undefined);
    this.#become(null);
  }

  /** @throws CallError */
  call<Name extends CallName>(name: Name, ask: Ask<Name>): Promise<Answer<Name>> {
    return this.#post(`api/${name}`, ask);
  }

  #become(login: BuilderLogin | null, farewell = ""): void {
    batch(() => {
      this.login.value = login;
      this.farewell.value = farewell;
    });
  }

  async #post<Result>(route: string, body: object): Promise<Result> {
    const login = this.login.peek();
    const response = await fetch(`build/${route}`, {
      method: "POST",
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: {
        "content-type": "application/json",
        ...(login && { authorization: `Bearer ${login.token}` }),
      },
      body: JSON.stringify(body),
    }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    // A proxy answers for a server that is away.
    this.isOnline.value = response !== undefined && response.status <= 500;
    if (response?.ok && answer !== undefined) return answer;

    const failure = new CallError(this.isOnline.peek() && answer?.message ? answer : OFFLINE);
    // An answer may come after its login was given up.
    if (login && login === this.login.peek() && ENDS_LOGIN.includes(failure.code))
      this.#become(null, failure.message);
    throw failure;
  }
}
