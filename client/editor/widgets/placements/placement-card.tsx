import type { JSX } from "preact";
import type { Schema } from "../../../../shared/editor/schema.ts";
import type { Json, Path, Value } from "../../../../shared/editor/values.ts";
import { Card } from "../../forms/card.tsx";
import { Fields } from "../../forms/fields.tsx";
import { useInherited } from "../../forms/use-inherited.ts";
import { useEditor } from "../../state/editor.ts";
import { Action, Tool } from "../../ui/button.tsx";
import { anonymous } from "../../values/placements.ts";
import { inFull, inShort, listOf, mapOf, textOf } from "../pieces/plain-values.ts";
import { changedAlike } from "./alike.ts";

interface Props {
  readonly definition: string;
  /** Of the one that stands for them all. */
  readonly path: Path;
  readonly schema: Schema;
  readonly list: readonly Json[];
  /** Of the alike placements that it is for. */
  readonly indexes: readonly number[];
  /** What a plain Thing of its kind is called. */
  readonly kindName: string | undefined;
  readonly isSingly: boolean;
  /** Told of the new list, and of those in it that are to share a card. */
  onChange(list: readonly Json[], together: readonly number[]): void;
  onAdd(placements: readonly Json[]): void;
}

export function PlacementCard(props: Props): JSX.Element {
  const { definition, path, list, indexes, kindName, onChange, onAdd } = props;
  const written = list[Number(path.at(-1))] ?? "";
  const placement = inFull(written, "kind");
  const name = nameOf(placement, kindName);
  const held = listOf(placement.contents).length;
  const notes = [textOf(placement.kind), placement.worn && "worn", held > 0 && `holds ${held}`];
  const remove = (): void => {
    const gone = new Set(indexes);
    const rest = list.filter((_, index) => !gone.has(index));
    onChange(rest, []);
  };
  return (
    <Card
      definition={definition}
      path={path}
      title={<Title placement={placement} kindName={kindName} alike={indexes.length} />}
      summary={notes.filter((note) => note && note !== name).join(" · ")}
      actions={
        <>
          <Tool
            glyph="copy"
            label={`Duplicate ${name}`}
            onPress={() => onAdd([anonymous(written)])}
          />
          <Tool
            glyph="remove"
            label={indexes.length > 1 ? `Remove all ${indexes.length}: ${name}` : `Remove ${name}`}
            onPress={remove}
          />
        </>
      }
    >
      <PlacementFields {...props} placement={placement} />
    </Card>
  );
}

/** Apart from the card, so that only an open one asks what it inherits. */
function PlacementFields(props: Props & { placement: Value }): JSX.Element {
  const { definition, path, schema, list, indexes, kindName, isSingly, placement, onChange } =
    props;
  const editor = useEditor();
  const inherited = useInherited(definition, path);
  const last = indexes.at(-1) ?? 0;
  const isHeld = path.length > 2 || !definition.startsWith("room:");
  const change = (after: Value): void => {
    const members = new Set(indexes);
    const changed = list.map((each, index) => {
      if (index === path.at(-1)) return inShort(after, "kind");
      return members.has(index) ? changedAlike(inFull(each, "kind"), placement, after) : each;
    });
    onChange(changed, indexes);
  };
  const setApart = (): void => {
    onChange([...list], [last]);
    editor.select(definition, path.with(-1, last));
  };
  return (
    <>
      {indexes.length > 1 && <p class="hint">A change here is made to all {indexes.length}.</p>}
      <div class="widget-row widget-tools">
        {isSingly && (
          <Action
            label="One more"
            onPress={() => onChange([...list, anonymous(placement)], [...indexes, list.length])}
          />
        )}
        {indexes.length > 1 && (
          <>
            <Action label="One fewer" onPress={() => onChange(list.toSpliced(last, 1), [])} />
            <Action label="Change just one" onPress={setApart} />
          </>
        )}
      </div>
      <Fields
        definition={definition}
        path={path}
        label={nameOf(placement, kindName)}
        schema={schema}
        first={[
          ...["name", "description", "kind"],
          ...(isSingly ? [] : ["count"]),
          ...(isHeld ? ["worn"] : []),
          ...["behaviors", "events", "contents"],
        ]}
        omit={["serial", "id", ...(isSingly ? ["count"] : [])]}
        value={placement}
        inherited={inherited}
        onChange={(after) => change(mapOf(after))}
      />
    </>
  );
}

interface TitleProps {
  readonly placement: Value;
  readonly kindName: string | undefined;
  readonly alike?: number;
}

export function Title({ placement, kindName, alike = 1 }: TitleProps): JSX.Element {
  const count = alike * Number(placement.count ?? 1);
  return (
    <span>
      {nameOf(placement, kindName)} {count > 1 && <span class="widget-count">×{count}</span>}
    </span>
  );
}

function nameOf({ name, kind }: Value, known: string | undefined): string {
  return textOf(name) || known || textOf(kind) || "a thing";
}
