import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path, Value } from "../../../../shared/editor/values.ts";
import { Icon } from "../../../src/theme/icon.tsx";
import { inWords } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { Action } from "../../ui/button.tsx";
import { Worded } from "../../ui/worded.tsx";
import { textOf } from "../pieces/plain-values.ts";
import { EventChooser, HandlerChooser, type Vocabulary } from "./choosers.tsx";
import { type Handler, withHandler } from "./handlers.ts";
import { SpareArguments } from "./spare-arguments.ts";

interface Props extends Vocabulary {
  readonly definition: string;
  readonly path: Path;
  readonly call: Value;
  onChange(call: Value): void;
}

/** Changes a call's event and its handler, and shows what was typed for an earlier handler. */
export function CallPickers(props: Props): JSX.Element {
  const { definition, path, call, handlers, events, onChange } = props;
  const shapes = useEditor().shapes.value;
  const [choosing, setChoosing] = useState<"event" | "handler">();
  const close = (): void => setChoosing(undefined);
  const [event, name] = [textOf(call.on), textOf(call.call)];
  const aside = new SpareArguments(definition, path.slice(0, -1));
  const spare = aside.by(name);
  const handOver = (next: Handler): void => {
    if (!shapes || next.name === name) return;
    const { call: changed, leftOver } = withHandler(shapes, call, next, spare);
    aside.put(name, {});
    aside.put(next.name, { ...aside.by(next.name), ...leftOver });
    onChange(changed);
  };
  const picker = (what: "event" | "handler", lead: string, chosen: string, summary?: string) => (
    <>
      <span>{lead}</span>
      <button
        type="button"
        class="input"
        aria-haspopup="dialog"
        aria-label={`${inWords(what)}: ${chosen}`}
        onClick={() => setChoosing(what)}
      >
        <b>{chosen}</b> <Icon name="down" />
      </button>
      <p class="hint">
        <Worded text={summary ?? ""} />
      </p>
    </>
  );
  return (
    <>
      <div class="widget-pickers">
        {events && picker("event", "When", event, events[event])}
        {picker("handler", events ? "Then" : "Call", name, handlers.get(name)?.summary)}
      </div>
      {spare && (
        <div class="widget-aside">
          <p class="hint">Set aside, until you choose a handler that has a use for it:</p>
          {Object.entries(spare).map(([field, value]) => (
            <p key={field}>
              <b>{inWords(field)}</b> {[value].flat().map(asText).join(", ")}
            </p>
          ))}
          <Action label="Forget it" onPress={() => aside.put(name, {})} />
        </div>
      )}
      {choosing === "event" && (
        <EventChooser
          events={events}
          handler={handlers.get(name)}
          onChoose={(on) => onChange({ ...call, on })}
          onClose={close}
        />
      )}
      {choosing === "handler" && (
        <HandlerChooser {...{ handlers, events, event }} onChoose={handOver} onClose={close} />
      )}
    </>
  );
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
