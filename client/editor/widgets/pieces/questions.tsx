import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Value } from "../../../../shared/editor/values.ts";
import { AddButton } from "../../forms/adder.tsx";
import { Fields } from "../../forms/fields.tsx";
import { mapOf } from "./plain-values.ts";

interface Props {
  readonly definition: string;
  readonly label: string;
  /** On the button that ends it. */
  readonly verb: string;
  /** What is asked, given the answers so far. */
  questions(answers: Value): Record<string, Schema>;
  /** Gives the reason, if the answers will not do. */
  onAdd(answers: Value): string | undefined;
}

/** A button that unfolds into the few questions that something new needs. */
export function Questions({ definition, label, verb, questions, onAdd }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [answers, setAnswers] = useState<Value>();
  const [fault, setFault] = useState<string>();
  const isOpen = answers !== undefined;
  const hadFocus = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (isOpen || (hadFocus && document.activeElement === document.body))
      holder.current?.querySelector<HTMLElement>("input, select, button")?.focus();
    setFault(undefined);
  }, [isOpen]);

  const add = (): void => {
    const reason = onAdd(answers ?? {});
    setFault(reason);
    if (!reason) setAnswers(undefined);
  };
  const properties = answers && questions(answers);
  return (
    <div ref={holder} class="widget-adder">
      {properties ? (
        <fieldset aria-label={label}>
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
            <button type="button" class="primary" onClick={add}>
              {verb}
            </button>
            <button type="button" class="quiet" onClick={() => setAnswers(undefined)}>
              Cancel
            </button>
          </div>
        </fieldset>
      ) : (
        <AddButton label={label} onPress={() => setAnswers({})} />
      )}
    </div>
  );
}
