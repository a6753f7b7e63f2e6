import type { JSX } from "preact";
import { Tool } from "../ui/button.tsx";
import type { Items } from "./use-items.ts";

interface Props {
  readonly items: Items;
  readonly index: number;
  readonly name: string;
  onRemove(): void;
}

export function ItemTools({ items, index, name, onRemove }: Props): JSX.Element {
  const last = items.values.length - 1;
  return (
    <>
      {last > 0 && (
        <>
          <Tool
            glyph="up"
            label={`Move ${name} up`}
            isDisabled={index === 0}
            onPress={() => items.move(index, -1)}
          />
          <Tool
            glyph="down"
            label={`Move ${name} down`}
            isDisabled={index === last}
            onPress={() => items.move(index, 1)}
          />
        </>
      )}
      <Tool glyph="remove" label={`Remove ${name}`} onPress={onRemove} />
    </>
  );
}
