import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { pressable } from "../theme/press.ts";
import { say } from "../words/say.ts";

/** Buttons for whatever can be answered with one press just now. */
export function Choices({ client }: { client: Client }): JSX.Element | null {
  const buttons = choicesOf(client);
  const { canCancel, ask } = client.session;
  if (buttons.length === 0 && !canCancel) return null;
  return (
    // The next question gets buttons of its own, even if they read the same.
    <fieldset
      key={`${ask.value?.field} ${ask.value?.label}`}
      class="choices"
      aria-label={say("input.choices")}
    >
      {buttons.map(([label, choose], index) => (
        <button
          key={label}
          type="button"
          class={index === 0 ? "primary" : "plain"}
          {...pressable(choose, !client.controls.awaitsAnswer)}
        >
          {label}
        </button>
      ))}
      {canCancel && (
        <button
          type="button"
          class="plain cancel"
          aria-keyshortcuts="Escape"
          onClick={() => client.controls.cancel()}
        >
          {say("input.cancel")}
        </button>
      )}
    </fieldset>
  );
}

function choicesOf(client: Client): [label: string, choose: () => void][] {
  const { session, controls } = client;
  const ask = session.ask.value;
  const login = session.logins.browser.value;
  if (ask?.field === "username" && login) {
    return [[say("input.continueAs", { name: login.name }), () => controls.continueAsLast()]];
  }
  return (ask?.choices ?? []).map((choice) => [choice, () => controls.choose(choice)]);
}
