import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AddButton } from "../forms/adder.tsx";
import type { FieldProps } from "../forms/field-props.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { Button } from "../ui/button.tsx";
import { Chooser } from "../ui/chooser.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { parseKey } from "../values/keys.ts";
import { asName, inOrder } from "./pieces/choices.ts";
import { Section } from "./pieces/section.tsx";
import { readProperties, withProperty } from "./property-values.ts";

/** A chip for each property that is set or inherited, which turns it on and off. */
export function Properties({ label, value, inherited, onChange }: FieldProps): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const [own, given] = [readProperties(value), readProperties(inherited?.value)];
  // One that is turned off stays, so that it can be turned on again.
  const [met] = useState(() => new Set<string>());
  for (const name of own.keys()) met.add(name);
  const names = [...new Set([...given.keys(), ...met])];
  const set = (name: string, holds: boolean): void =>
    onChange(withProperty(value, name, holds === (given.get(name) ?? false) ? undefined : holds));
  return (
    <Section
      label={label}
      adders={<AddButton label="Add a property" onPress={() => setChoosing(true)} />}
    >
      <div class="widget-row">
        {names.map((name) => {
          const holds = own.get(name) ?? given.get(name) ?? false;
          const from = own.has(name) ? undefined : inherited?.inner?.[name]?.from;
          return (
            <Button
              key={name}
              class="widget-chip"
              aria-pressed={holds}
              onPress={() => set(name, !holds)}
            >
              <Glyph name={holds ? "tick" : "remove"} />
              {name}
              {from && <span class="widget-source"> from {parseKey(from).name}</span>}
            </Button>
          );
        })}
      </div>
      {isChoosing && (
        <PropertyChooser onChoose={(name) => set(name, true)} onClose={() => setChoosing(false)} />
      )}
    </Section>
  );
}

/** Properties are not declared, so it offers those that the game and the open area use. */
function PropertyChooser(props: { onChoose(name: string): void; onClose(): void }): JSX.Element {
  const definitions = useEditor().feed.area.value?.definitions.value.values() ?? [];
  const names = new Set([
    ...(useCall("attributes", {}).answer?.properties ?? []),
    ...[...definitions].flatMap(({ properties }) => [...readProperties(properties).keys()]),
  ]);
  const choices = inOrder([...names].map((name) => ({ name })));
  return (
    <Chooser title="Add a property" choices={choices} whenNew={asName("As typed")} {...props} />
  );
}
