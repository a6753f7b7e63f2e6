import type { JSX } from "preact";
import { Tool } from "../ui/button.tsx";
import type { Items } from "./use-items.ts";

interface Props {
  readonly items: Items;
  readonly index: number;
  readonly name: string;
  /** The arrows do not say the name. */
  readonly isBrief?: boolean;
  onRemove(): void;
}

export function ItemTools({ items, index, name, isBrief, onRemove }: Props): JSX.Element {
  const last = items.values.length - 1;
  const move = isBrief ? "Move" : `Move ${name}`;
  return (
    <>
      {last > 0 && (
        <>
          <Tool
            glyph="up"
            label={`${move} up`}
            isDisabled={index === 0}
            onPress={() => items.move(index, -1)}
          />
          <Tool
            glyph="down"
            label={`${move} down`}
            isDisabled={index === last}
            onPress={() => items.move(index, 1)}
          />
        </>
      )}
      <Tool glyph="remove" label={`Remove ${name}`} onPress={onRemove} />
    </>
  );
}
