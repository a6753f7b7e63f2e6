import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Value } from "../../../../shared/editor/values.ts";
import { AddButton } from "../../forms/adder.tsx";
import { EventChooser, HandlerChooser, type Vocabulary } from "./choosers.tsx";
import type { Handler } from "./handlers.ts";

interface Props extends Vocabulary {
  onAdd(call: Value, handler: Handler): void;
}

interface Answers {
  readonly on?: string;
  readonly handler?: Handler;
}

/** Asks for the event, if it is to be a binding, and then for the handler. */
export function NewCall({ handlers, events, onAdd }: Props): JSX.Element {
  const [answers, setAnswers] = useState<Answers>();
  const close = (): void => setAnswers(undefined);
  const proceed = ({ on, handler }: Answers): void => {
    if (!handler || (events && !on)) setAnswers({ on, handler });
    else onAdd({ ...(on && { on }), call: handler.name }, handler);
  };
  const script = handlers.get("script");
  return (
    <>
      <AddButton label={events ? "Add a binding" : "Add a call"} onPress={() => proceed({})} />
      {events && script && (
        <AddButton label="Add a script" onPress={() => proceed({ handler: script })} />
      )}
      {answers &&
        (events && !answers.on ? (
          <EventChooser
            events={events}
            handler={answers.handler}
            onChoose={(on) => proceed({ ...answers, on })}
            onClose={close}
          />
        ) : (
          <HandlerChooser
            handlers={handlers}
            events={events}
            event={answers.on}
            onChoose={(handler) => proceed({ ...answers, handler })}
            onClose={close}
          />
        ))}
    </>
  );
}
