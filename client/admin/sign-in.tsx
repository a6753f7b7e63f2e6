import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../src/theme/icon.tsx";
import type { Api } from "./api.ts";

export function SignIn({ api }: { api: Api }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    void api.signIn(input.current?.value.trim() ?? "");
  };
  return (
    <main class="sign-in card">
      <h1>
        <Icon name="flame" /> Hearthwild admin
      </h1>
      <form onSubmit={submit}>
        <label for="token">Admin token</label>
        {/* With no name, the field cannot end up in a URL. */}
        <input id="token" ref={input} type="password" autocomplete="off" required />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
      <p role="alert" class="failure">
        {api.refusal.value}
      </p>
      <p class="note">
        It is in the file <code>admin-token</code> in the server’s data folder, unless{" "}
        <code>HEARTHWILD_ADMIN_TOKEN</code> is set.
      </p>
    </main>
  );
}
