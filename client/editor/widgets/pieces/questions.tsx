import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Value } from "../../../../shared/editor/values.ts";
import { AddButton } from "../../forms/adder.tsx";
import { Fields } from "../../forms/fields.tsx";
import { Action } from "./action.tsx";
import { mapOf } from "./plain-values.ts";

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
  const { definition, label, verb, isChange, questions, onDone } = props;
  const holder = useRef<HTMLDivElement>(null);
  const isBusy = useRef(false);
  const [answers, setAnswers] = useState<Value>();
  const [fault, setFault] = useState<string>();
  const isOpen = answers !== undefined;
  const hadFocus = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (isOpen || (hadFocus && document.activeElement === document.body))
      holder.current?.querySelector<HTMLElement>("input, select, button")?.focus();
    if (isOpen) holder.current?.scrollIntoView({ block: "nearest" });
    setFault(undefined);
  }, [isOpen]);
  // Save ends it too, from anywhere in the form.
  useLayoutEffect(() => {
    if (fault) holder.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  const finish = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    const reason = await onDone(answers ?? {});
    isBusy.current = false;
    setFault(reason);
    if (!reason) setAnswers(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setAnswers(undefined);
  };
  const open = (): void => setAnswers({});
  const properties = answers && questions(answers);
  return (
    <div ref={holder} class="widget-questions">
      {properties ? (
        <form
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
            <button type="submit" class="primary">
              {verb}
            </button>
            <Action label="Cancel" onClick={() => setAnswers(undefined)} />
          </div>
        </form>
      ) : isChange ? (
        <Action label={label} onClick={open} />
      ) : (
        <AddButton label={label} onPress={open} />
      )}
    </div>
  );
}
