import { useSignal } from "@preact/signals";
import type { AskEvent } from "hearthwild/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Completer } from "../commands/completion.ts";
import type { Session } from "../connection/session.ts";
import type { Client } from "../state/client.ts";
import { IconButton } from "../theme/icon.tsx";
import { COMMAND_INPUT_ID } from "./focus.ts";
import "./input.css";
import { say } from "../words/say.ts";
import { pressKey } from "./keys.ts";

interface Props {
  readonly client: Client;
  /** Called for each new input element, which a secret question brings. It decides on the focus. */
  readonly onMount: () => void;
}

export function CommandBar({ client, onMount }: Props): JSX.Element {
  const { session } = client;
  const ask = session.ask.value;
  const isCutOff = session.secretCutOff.value;
  const secret = ask?.secret === true || isCutOff;
  const input = useRef<HTMLInputElement>(null);
  const draft = useSignal("");
  const completer = useMemo(() => new Completer(), []);

  // Half a password goes when its question does, and must not appear when its field turns plain.
  const field = isCutOff ? "cut off" : secret ? "secret" : "plain";
  const lastField = useRef(field);
  if (lastField.current !== field && lastField.current !== "plain") draft.value = "";
  lastField.current = field;

  useLayoutEffect(onMount, [field]);

  const show = (text: string): void => {
    draft.value = text;
    if (input.current) input.current.value = text;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (client.type(input.current?.value ?? "")) show("");
  };
  const press = (event: KeyboardEvent): void => {
    const text = pressKey(event, input.current?.value ?? "", client, completer);
    if (text === undefined) return;
    event.preventDefault();
    show(text);
  };
  const username = session.name.value ?? session.username.value;

  return (
    <form class="command-bar" onSubmit={submit}>
      {ask?.secret && (
        <input hidden readOnly name="username" autocomplete="username" value={username} />
      )}
      <input
        // A new element, or the browser would take later commands for passwords.
        key={field}
        ref={input}
        id={COMMAND_INPUT_ID}
        {...(secret ? { type: "password" } : { type: "text" })}
        name={ask?.field ?? "command"}
        aria-label={say("input.label")}
        placeholder={isCutOff ? say("input.hintHidden") : (ask?.label ?? hintFor(session))}
        autocomplete={isCutOff ? "off" : autocompleteFor(ask, session.creating)}
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        value={draft.peek()}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onKeyDown={press}
      />
      <IconButton type="submit" icon="send" label={say("input.send")} />
    </form>
  );
}

function hintFor(session: Session): string {
  if (!session.takesLines) return say("input.hintOffline");
  return session.name.value ? say("input.hint") : "";
}

function autocompleteFor(ask: AskEvent | undefined, creating: boolean): string {
  if (!ask?.secret) return ask?.field === "username" ? "username" : "off";
  return creating ? "new-password" : "current-password";
}
