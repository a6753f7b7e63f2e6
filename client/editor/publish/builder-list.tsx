import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Builders } from "../../../shared/editor/publishing.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { Button } from "../ui/button.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { Outcome } from "./outcome.tsx";

/** Who may build in an area. Its owner or an admin can change that here. */
export function BuilderList({ area }: { area: string }): JSX.Element {
  const { api, feed } = useEditor();
  // A grant changes no definition, so the cursor does not tell of it.
  const [granted, setGranted] = useState<Builders>();
  const renewOn = [feed.cursor.value, granted];
  const { answer: known, failure } = useCall("builders", { area }, { renewOn });
  const [typed, setTyped] = useState("");
  const attempt = useAttempt();

  const grant = (name: string, isGranted: boolean): Promise<void> =>
    attempt.run(async () => {
      setGranted(await api.call("grant", { area, name, isGranted }));
      if (isGranted) setTyped((now) => (now.trim() === name ? "" : now));
      void feed.refresh();
      return `${name} may ${isGranted ? "now" : "no longer"} build here.`;
    });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim() !== "") void grant(typed.trim(), true);
  };

  return (
    <section class="publish-part" tabIndex={-1} data-keeps-focus="">
      <h3 class="heading">Who may build</h3>
      {failure && !known && <p class="fault">{failure}</p>}
      <ul class="publish-builders">
        {known?.builders.map(({ name, isOwner }) => (
          <li key={name}>
            {name}
            {isOwner && <span class="publish-tag">owner</span>}
            {known.mayGrant && (!isOwner || feed.me.value?.isAdmin) && (
              <Button aria-label={`Revoke ${name}`} onPress={() => grant(name, false)}>
                Revoke
              </Button>
            )}
          </li>
        ))}
        <li class="hint">Every admin</li>
      </ul>
      {known?.mayGrant && (
        <form class="publish-row" onSubmit={onSubmit}>
          <input
            class="input"
            aria-label="Builder to add"
            placeholder="Another builder's name"
            autocomplete="off"
            maxLength={100}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" class="plain" aria-disabled={attempt.isBusy}>
            Grant
          </button>
        </form>
      )}
      <Outcome of={attempt} />
    </section>
  );
}
