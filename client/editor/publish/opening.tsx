import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import { Button } from "../ui/button.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { withValueAt } from "../values/paths.ts";
import { Outcome } from "./outcome.tsx";

const DRAFT = {
  state: "This area is a draft",
  effect:
    "Only staff can enter, and nothing gained here counts. Once it is open, players can come in and keep what they find. Gifts and loose gold from your trials are cleared away.",
  deed: "Open to players",
  done: "It now admits players.",
};
const OPEN = {
  state: "This area is open",
  effect:
    "Players see each change as soon as you save it. If it becomes a draft, only staff can enter, and players who are inside go to the start room with all that they carry.",
  deed: "Make it a draft",
  done: "It now admits only staff.",
};

/** Whether the area is a draft, and the one button that changes that. */
export function Opening({ area }: { area: string }): JSX.Element {
  const editor = useEditor();
  const attempt = useAttempt();
  const key = `area:${area}`;
  const before = editor.saved(key) ?? {};
  const isDraft = before.draft === true;
  const { state, effect, deed, done } = isDraft ? DRAFT : OPEN;

  async function change(): Promise<string> {
    const after = withValueAt(before, ["draft"], isDraft ? undefined : true);
    await editor.saver.apply([{ key, before, after }]);
    return done;
  }

  return (
    <section class="publish-state" data-open={!isDraft || undefined}>
      <h3>{state}</h3>
      <p class="hint">{effect}</p>
      <div class="publish-row">
        <Outcome of={attempt} />
        <Button
          class={isDraft ? "primary" : "plain"}
          isDisabled={attempt.isBusy}
          onPress={() => attempt.run(change)}
        >
          {deed}
        </Button>
      </div>
    </section>
  );
}
