import type { JSX } from "preact";
import type { Hints } from "../../../../shared/editor/schema.ts";
import { Chooser } from "../../ui/chooser.tsx";
import { inOrder } from "../pieces/choices.ts";
import type { Handler } from "./handlers.ts";

/** What the calls of one list are made of. */
export interface Vocabulary {
  readonly handlers: ReadonlyMap<string, Handler>;
  /** Only bindings have them. */
  readonly events: Hints["events"];
}

interface EventProps extends Pick<Vocabulary, "events"> {
  /** Only the events that suit it are offered. */
  readonly handler: Handler | undefined;
  onChoose(event: string): void;
  onClose(): void;
}

export function EventChooser({ events = {}, handler, ...props }: EventProps): JSX.Element {
  const names = handler?.events ?? Object.keys(events);
  const choices = inOrder(names.map((name) => ({ name, summary: events[name] })));
  return <Chooser title="When does it happen?" choices={choices} {...props} />;
}

interface HandlerProps extends Vocabulary {
  /** Only the handlers that suit it are offered. */
  readonly event: string | undefined;
  onChoose(handler: Handler): void;
  onClose(): void;
}

export function HandlerChooser(props: HandlerProps): JSX.Element {
  const { handlers, events = {}, event = "", onChoose, onClose } = props;
  const suits = (each: Handler): boolean => !(event in events) || each.events.includes(event);
  const choose = (name: string): void => {
    const handler = handlers.get(name);
    if (handler) onChoose(handler);
  };
  const choices = inOrder([...handlers.values()].filter(suits));
  return (
    <Chooser title="What happens then?" choices={choices} onChoose={choose} onClose={onClose} />
  );
}
