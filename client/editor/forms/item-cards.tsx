import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { blankOf } from "../schema/convert.ts";
import { headingOf, singularOf } from "../schema/labels.ts";
import { AddButton } from "./adder.tsx";
import { Card } from "./card.tsx";
import { focusAdder, focusAt } from "./focus.ts";
import { ItemTools } from "./item-tools.tsx";
import { fieldOf, type ListProps } from "./list-props.ts";
import { useShapes } from "./use-shapes.ts";

/** For items that have fields. */
export function Cards(props: ListProps): JSX.Element {
  const { Field, definition, path, label, items, item, isFull } = props;
  const shapes = useShapes();
  const blank = blankOf(shapes, item);
  const holder = useRef<HTMLDivElement>(null);
  const [newest, setNewest] = useState<number>();
  const noun = singularOf(label)?.toLowerCase();
  const add = (): void => {
    const index = items.values.length;
    setNewest(items.ids[index]);
    items.set(index, blank);
    focusAt(definition, [...path, index]);
  };
  const cards = items.values.map((value, index) => {
    const field = fieldOf(props, index, blank);
    const { title = field.label, summary } = headingOf(value, shapes.optionFor(item, value));
    const remove = (): void => {
      focusAdder(holder.current);
      items.remove(index);
    };
    return (
      <Card
        key={items.ids[index]}
        definition={definition}
        path={field.path}
        title={title}
        summary={summary}
        startsOpen={items.ids[index] === newest}
        actions={<ItemTools items={items} index={index} name={field.label} onRemove={remove} />}
      >
        <Field
          {...field}
          look="in-card"
          isRequired
          onChange={(each) => items.set(index, each ?? blank)}
        />
      </Card>
    );
  });
  return (
    <div ref={holder} class="form-items" tabIndex={-1}>
      {cards}
      {!isFull && <AddButton label={noun ? `Add ${noun}` : `Add to “${label}”`} onPress={add} />}
    </div>
  );
}
