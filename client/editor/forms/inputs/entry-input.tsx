import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { summaryOf } from "../../schema/labels.ts";
import { useEditor } from "../../state/editor.ts";
import { Combobox } from "../../ui/combobox.tsx";
import type { Option } from "../../ui/options.tsx";
import { isMap, valueAt } from "../../values/paths.ts";
import { ranked } from "../../values/ranking.ts";
import type { InputProps } from "./input-props.ts";

interface Props extends InputProps {
  readonly definition: string;
  readonly field: string;
}

/** Chooses an entry of one of the definition's own fields, such as a node of a conversation, or adds one. */
export function EntryInput({ definition, field, wiring, value, onChange }: Props): JSX.Element {
  const editor = useEditor();
  const [typed, setTyped] = useState<string>();
  const wanted = typed?.trim() ?? "";
  const held = typed === undefined ? undefined : valueAt(editor.shown(definition), [field]);
  const entries = isMap(held) ? held : {};
  const suggestions = ranked(Object.keys(entries), wanted, (name) => [name, name]).map(
    (name): Option => ({
      id: `is ${name}`,
      view: (
        <>
          <span class="picker-name">{name}</span>{" "}
          <span class="picker-from hint">{summaryOf(entries[name])}</span>
        </>
      ),
      take: () => onChange(name),
    }),
  );
  const add = (): void => {
    onChange(wanted);
    editor.change(definition, [field, wanted], {});
  };
  if (wanted && !Object.hasOwn(entries, wanted))
    suggestions.push({ id: "new", view: `Add “${wanted}” to the ${field}`, take: add });
  return (
    <Combobox
      id={wiring.id}
      describedBy={wiring["aria-describedby"]}
      isInvalid={wiring["aria-invalid"]}
      value={String(value ?? "")}
      suggestions={suggestions}
      onSearch={setTyped}
      onTyped={(text) => onChange(text.trim() || undefined)}
    />
  );
}
