import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LoginBanner } from "../../src/shell/login-banner.tsx";
import type { Api } from "../state/api.ts";
import { useAttempt } from "../ui/use-attempt.ts";
import "./sign-in.css";

export function SignIn({ api }: { api: Api }): JSX.Element {
  const [name, password] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const attempt = useAttempt();
  useLayoutEffect(() => {
    document.title = "Hearthwild editor";
    name.current?.focus();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    api.farewell.value = "";
    void attempt.run(() =>
      api.signIn(name.current?.value.trim() ?? "", password.current?.value ?? ""),
    );
  };
  return (
    <main class="shell-sign-in">
      <div class="panel">
        <LoginBanner title="Hearthwild" />
        <form onSubmit={submit}>
          <h1>Build the world</h1>
          <p class="hint">Sign in as you do in the game. You need the builder’s role.</p>
          <label for="name">Name</label>
          <input
            id="name"
            class="input"
            ref={name}
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            required
          />
          <label for="password">Password</label>
          <input
            id="password"
            class="input"
            ref={password}
            type="password"
            autocomplete="current-password"
            required
          />
          <p class="fault" role="alert">
            {attempt.failure || api.farewell.value}
          </p>
          <button type="submit" class="primary" aria-disabled={attempt.isBusy}>
            Sign in
          </button>
          <a class="quiet" href="./">
            Play instead
          </a>
        </form>
      </div>
    </main>
  );
}
