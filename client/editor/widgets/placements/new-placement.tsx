import type { JSX } from "preact";
import type { Schema } from "../../../../shared/editor/schema.ts";
import { type Json, MOST_NEW_PLACEMENTS, type Value } from "../../../../shared/editor/values.ts";
import { Questions } from "../pieces/questions.tsx";

interface Props {
  readonly definition: string;
  /** Each Thing is to have a placement of its own. */
  readonly isSingly: boolean;
  onAdd(placements: readonly Json[]): void;
}

const QUESTIONS: Record<string, Schema> = {
  kind: {
    type: "string",
    description: "For a one-off, take item, fixture or npc, and then give it a name",
    hints: { refersTo: "kind", concrete: true },
  },
  howMany: { type: "integer", minimum: 1, maximum: MOST_NEW_PLACEMENTS, default: 1 },
};

export function NewPlacement({ definition, isSingly, onAdd }: Props): JSX.Element {
  const place = ({ kind, howMany = 1 }: Value): string | undefined => {
    const count = Number(howMany);
    if (!kind) return "Choose the kind of thing to place.";
    if (!Number.isInteger(count) || count < 1 || count > MOST_NEW_PLACEMENTS)
      return `Place from 1 to ${MOST_NEW_PLACEMENTS} at a time.`;
    if (isSingly) onAdd(Array.from({ length: count }, () => ({ kind })));
    else onAdd([count === 1 ? kind : { kind, count }]);
    return undefined;
  };
  return (
    <Questions
      definition={definition}
      label="Place a thing"
      verb="Place"
      questions={() => QUESTIONS}
      onDone={place}
    />
  );
}
