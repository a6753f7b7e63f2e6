import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { useAttempt } from "./use-attempt.ts";
import "./question-dialog.css";

interface Props {
  readonly title: string;
  /** Of the text that is asked for. With none, it asks only whether to go ahead. */
  readonly label?: string;
  readonly initial?: string;
  readonly hint: string;
  /** On the button that goes ahead. */
  readonly action: string;
  /** Further fields. */
  readonly children?: ComponentChildren;
  /** What it throws is shown, and the dialog stays open. */
  onAnswer(text: string): Promise<void>;
  onClose(): void;
}

export function QuestionDialog(props: Props): JSX.Element {
  const { title, label, initial = "", hint, action, children, onAnswer, onClose } = props;
  const [text, setText] = useState(initial);
  const [id, input, attempt] = [useId(), useRef<HTMLInputElement>(null), useAttempt()];
  useLayoutEffect(() => input.current?.select(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    void attempt.run(() => onAnswer(text.trim()).then(onClose));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="ui-question" onSubmit={submit}>
        {label && <label for={id}>{label}</label>}
        {label && (
          <input
            ref={input}
            id={id}
            class="input"
            value={text}
            required
            pattern=".*\S.*"
            maxLength={200}
            autocomplete="off"
            aria-describedby={`${id}-hint`}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        )}
        <p id={`${id}-hint`} class={label && "hint"}>
          {hint}
        </p>
        {children}
        <p class="fault" role="alert">
          {attempt.failure}
        </p>
        <div class="ui-question-buttons">
          <button type="button" class="plain" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" aria-disabled={attempt.isBusy}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
