import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Api } from "../state/api.ts";

export function SignIn({ api }: { api: Api }): JSX.Element {
  const [name, password] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const submit = (event: Event): void => {
    event.preventDefault();
    api.signIn(name.current?.value ?? "", password.current?.value ?? "").catch((error: Error) => {
      api.farewell.value = error.message;
    });
  };
  return (
    <form onSubmit={submit}>
      <label for="name">Name</label>
      <input id="name" class="input" ref={name} autocomplete="username" required />
      <label for="password">Password</label>
      <input id="password" class="input" ref={password} type="password" required />
      <button type="submit" class="primary">
        Sign in
      </button>
      <p role="alert">{api.farewell.value}</p>
    </form>
  );
}
