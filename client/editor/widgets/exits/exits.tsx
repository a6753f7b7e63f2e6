import { DIRECTIONS, parseWay } from "hearthwild/protocol";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { FieldProps } from "../../forms/field-props.ts";
import { useEditor } from "../../state/editor.ts";
import { withValueAt } from "../../values/paths.ts";
import { mapOf, textOf, unlessEmpty } from "../pieces/plain-values.ts";
import { Questions } from "../pieces/questions.tsx";
import { Section } from "../pieces/section.tsx";
import { ExitCard } from "./exit-card.tsx";
import { exitRows, LONGEST_WAY } from "./rows.ts";

const BY_NAME = "by a name";

/** Every way out of a room, also those that other rooms' exits imply. */
export function Exits({ definition, path, label, value, onChange }: FieldProps): JSX.Element {
  const editor = useEditor();
  const exits = mapOf(value);
  const rows = exitRows(
    definition,
    exits,
    editor.feed.area.value?.ways.value.get(definition) ?? [],
  );
  const set = (written: string, exit: Json | undefined): void =>
    onChange(unlessEmpty(withValueAt(exits, [written], exit)));

  // The map says "north" where a file may have "n".
  const spot = editor.selection.value;
  useLayoutEffect(() => {
    const [field, way, ...rest] = spot?.key === definition ? spot.path : [];
    const written = field === "exits" && rows.find((row) => row.direction === way)?.written;
    if (written && written !== way) editor.select(definition, [...path, written, ...rest]);
  }, [spot]);

  const free = DIRECTIONS.filter((each) => !rows.some(({ direction }) => direction === each));
  const questions = ({ direction }: Value): Record<string, Schema> => ({
    direction: { type: "string", enum: [...free, BY_NAME] },
    ...(direction === BY_NAME && {
      exitName: {
        type: "string",
        maxLength: LONGEST_WAY,
        description: "What players type to take it, such as gangplank",
      },
    }),
    leadsTo: { type: "string", hints: { refersTo: "room" } },
  });
  const add = ({ direction, exitName, leadsTo }: Value): string | undefined => {
    const way = parseWay(textOf(direction === BY_NAME ? exitName : direction));
    if (!way) return "Choose a direction, or give the exit a name.";
    if (rows.some((row) => row.direction === way)) return `This room has an exit ${way} already.`;
    if (!leadsTo) return "Choose the room that it leads to.";
    set(way, leadsTo);
    editor.select(definition, [...path, way]);
    return undefined;
  };
  return (
    <Section
      label={label}
      adders={
        <Questions {...{ definition, questions }} label="Add an exit" verb="Add" onDone={add} />
      }
    >
      {rows.map((row) => (
        <ExitCard
          key={row.written ?? row.direction}
          definition={definition}
          row={row}
          value={row.written === undefined ? undefined : exits[row.written]}
          onChange={(exit) => set(row.written ?? row.direction, exit)}
        />
      ))}
    </Section>
  );
}
