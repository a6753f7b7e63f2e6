import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_NAMED } from "../../../../shared/editor/searching.ts";
import type { Json } from "../../../../shared/editor/values.ts";
import type { FieldProps } from "../../forms/field-props.ts";
import { Source } from "../../forms/notes.tsx";
import { useSelectedWithin } from "../../forms/use-place.ts";
import { useEditor } from "../../state/editor.ts";
import { useCall } from "../../state/use-call.ts";
import { Action } from "../../ui/button.tsx";
import { parseKey } from "../../values/keys.ts";
import { inFull, listOf, textOf, unlessEmpty } from "../pieces/plain-values.ts";
import { Section } from "../pieces/section.tsx";
import { isOneByOne, placementIn } from "./alike.ts";
import { type Group, Groups } from "./groups.ts";
import { NewPlacement } from "./new-placement.tsx";
import { PlacementCard, Title } from "./placement-card.tsx";

const CARDS_AT_A_TIME = 40;

/** What a room, a kind, a part or a placement starts out holding. */
export function Placements(props: FieldProps): JSX.Element {
  const { definition, path, label, schema, value, inherited, onChange } = props;
  const editor = useEditor();
  const [grouping] = useState(() => new Groups());
  const [most, setMost] = useState(CARDS_AT_A_TIME);
  const [list, given] = [listOf(value), listOf(inherited?.value)];
  const shape = (editor.shapes.value && placementIn(editor.shapes.value, schema)) ?? {};
  const isSingly = isOneByOne(definition, path);

  const selected = Number(useSelectedWithin(definition, path)?.[0] ?? -1);
  const groups = grouping.of(list, isSingly);
  const shown = groups.filter(({ indexes }, place) => place < most || indexes.includes(selected));
  const indexOf = ({ indexes }: Group): number =>
    indexes.includes(selected) ? selected : indexes[0];

  const kindOf = (placement: Json | undefined): string => textOf(inFull(placement, "kind").kind);
  const kinds = new Set([...given, ...shown.map((group) => list[indexOf(group)])].map(kindOf));
  const references = [...kinds].slice(0, MOST_NAMED);
  const ask = { area: parseKey(definition).area, type: "kind", references };
  const { choices = {} } = useCall("named", kinds.size > 0 ? ask : undefined).answer ?? {};
  const names = new Map(Object.entries(choices).map(([written, { name }]) => [written, name]));

  const change = (changed: readonly Json[], together: readonly number[]): void => {
    grouping.keepApart(changed, together);
    onChange(unlessEmpty(changed));
  };
  const add = (added: readonly Json[]): void => {
    change(
      [...list, ...added],
      added.map((_, index) => list.length + index),
    );
    editor.select(definition, [...path, list.length]);
  };
  return (
    <Section
      label={label}
      adders={<NewPlacement definition={definition} isSingly={isSingly} onAdd={add} />}
    >
      {given.map((placement, index) => (
        <div key={`inherited ${index}`} class="widget-inherited">
          <Title placement={inFull(placement, "kind")} kindName={names.get(kindOf(placement))} />
          <Source inherited={inherited?.inner?.[index] ?? { value: null }} />
        </div>
      ))}
      {shown.map((group) => (
        <PlacementCard
          key={group.key}
          {...{ definition, list, isSingly }}
          path={[...path, indexOf(group)]}
          schema={shape}
          indexes={group.indexes}
          kindName={names.get(kindOf(list[indexOf(group)]))}
          onChange={change}
          onAdd={add}
        />
      ))}
      {shown.length < groups.length && (
        <Action
          label={`Show more (${groups.length - shown.length} left)`}
          onPress={() => setMost(most + CARDS_AT_A_TIME)}
        />
      )}
    </Section>
  );
}
