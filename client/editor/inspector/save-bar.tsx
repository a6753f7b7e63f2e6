import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { stored } from "../../src/browser/stored-signal.ts";
import { accountOf } from "../state/api.ts";
import { useEditor } from "../state/editor.ts";
import type { Unsaved } from "../state/unsaved-work.ts";
import { Button } from "../ui/button.tsx";
import { useWindowEvent } from "../ui/use-window-event.ts";
import { saveStatusOf } from "./save-status.ts";

type Discarded = Readonly<Record<string, Unsaved | undefined>>;

export function SaveBar({ definition: key }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const { unsaved, saver, api } = editor;
  const discarded = useMemo(
    () => stored<Discarded>("sessionStorage", `discarded.${accountOf(api.login.peek())}`, {}),
    [],
  );
  const keep = (work: Unsaved | undefined): void => {
    discarded.value = { ...discarded.peek(), [key]: work };
  };
  const [work, former] = [unsaved.of(key), discarded.value[key]];
  // A discard can be taken back until new work takes its place.
  useEffect(() => {
    if (work && former) keep(undefined);
  }, [work, former]);
  const swap = (): void => {
    keep(work);
    unsaved.set(key, work ? undefined : former);
  };

  const save = async (): Promise<void> => {
    finishTyping();
    await finishQuestions();
    await saver.save(key);
  };

  useWindowEvent("keydown", (event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey)
      return;
    event.preventDefault();
    if (event.repeat || document.querySelector(":modal")) return;
    void save();
  });
  const { tone, words, faults } = saveStatusOf(editor, key);
  return (
    <div class="inspector-footer">
      <p role="status" class="lamp" data-tone={tone}>
        {words}
        {faults && (
          <button
            type="button"
            class="inspector-faults"
            onClick={() => editor.select(key, faults[0]?.path)}
          >
            {faults.length} {faults.length === 1 ? "problem" : "problems"}
          </button>
        )}
      </p>
      <Button isDisabled={!(work ?? former) || saver.isBusy.value} onPress={swap}>
        {former && !work ? "Bring my work back" : "Discard"}
      </Button>
      <button
        type="button"
        class={work ? "primary" : "plain"}
        aria-keyshortcuts="Control+S Meta+S"
        onClick={() => void save()}
      >
        Save
      </button>
    </div>
  );
}

/** Some inputs give up their text only when they are left, as a click on Save would have them. */
function finishTyping(): void {
  const input = document.activeElement;
  if (!(input instanceof HTMLInputElement)) return;
  input.blur();
  input.focus();
}

/** What is filled in under "Place a thing" and the like is meant to be saved too. Any that is not complete says what it lacks. */
async function finishQuestions(): Promise<void> {
  // Each must first be drawn again, with the answers so far.
  for (const form of document.querySelectorAll<HTMLFormElement>("form[data-ends-on-save]")) {
    await new Promise((resolve) => setTimeout(resolve));
    form.requestSubmit();
  }
}
