import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Value } from "../../../../shared/editor/values.ts";
import { AddButton } from "../../forms/adder.tsx";
import { Fields } from "../../forms/fields.tsx";
import { Action } from "../../ui/button.tsx";
import { useAttempt } from "../../ui/use-attempt.ts";
import { mapOf } from "./plain-values.ts";

const CONTROLS = "input, select, button";

interface Props {
  readonly definition: string;
  readonly label: string;
  /** On the button that ends it. */
  readonly verb: string;
  /** It adds nothing, so its button has no plus. */
  readonly isChange?: boolean;
  /** What is asked, given the answers so far. */
  questions(answers: Value): Record<string, Schema>;
  /** Gives the reason, if the answers will not do. */
  onDone(answers: Value): string | undefined | Promise<string | undefined>;
}

/** A button that unfolds into the few questions that something new needs. Enter ends it, and Escape gives it up. */
export function Questions(props: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return;
    holder.current?.querySelector<HTMLElement>(CONTROLS)?.focus();
    holder.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const Opener = props.isChange ? Action : AddButton;
  return (
    <div ref={holder} class="widget-questions" data-keeps-focus={CONTROLS}>
      {isOpen ? (
        <Form {...props} onClose={() => setOpen(false)} />
      ) : (
        <Opener label={props.label} onPress={() => setOpen(true)} />
      )}
    </div>
  );
}

function Form(props: Props & { onClose(): void }): JSX.Element {
  const { definition, label, verb, questions, onDone, onClose } = props;
  const [answers, setAnswers] = useState<Value>({});
  const attempt = useAttempt();
  const fault = attempt.failure ?? attempt.message;
  const form = useRef<HTMLFormElement>(null);
  // Save ends it too, from anywhere in the form.
  useLayoutEffect(() => {
    if (fault) form.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  const finish = (event: Event): void => {
    event.preventDefault();
    void attempt.run(async () => (await onDone(answers)) || onClose());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onClose();
  };
  const properties = questions(answers);
  return (
    <form
      ref={form}
      data-ends-on-save
      aria-label={label}
      noValidate
      onSubmit={finish}
      onKeyDown={onKeyDown}
    >
      <Fields
        definition={definition}
        path={["+"]}
        label={label}
        schema={{ type: "object", properties }}
        first={Object.keys(properties)}
        omit={Object.keys(answers).filter((name) => !(name in properties))}
        value={answers}
        onChange={(changed) => setAnswers(mapOf(changed))}
      />
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="widget-row">
        <button type="submit" class="primary" aria-disabled={attempt.isBusy}>
          {verb}
        </button>
        <Action label="Cancel" onPress={onClose} />
      </div>
    </form>
  );
}
