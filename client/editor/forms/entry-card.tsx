import type { JSX } from "preact";
import { summaryOf } from "../schema/labels.ts";
import { Tool } from "../ui/button.tsx";
import { Card } from "./card.tsx";
import type { HolderProps } from "./field-props.ts";
import { Source } from "./notes.tsx";
import { Renamer } from "./renamer.tsx";

/** An entry of a record that has fields of its own, such as a node of a conversation. */
export function EntryCard(props: HolderProps & { isNew: boolean }): JSX.Element {
  const { Field, isNew, onRemove, onRename, ...field } = props;
  const { definition, path, label, value, inherited } = field;
  const actions = (
    <>
      {inherited && <Source inherited={inherited} />}
      {inherited && (
        <Tool
          glyph="undo"
          label={`Reset ${label} to inherited`}
          isDisabled={value === undefined}
          onPress={() => field.onChange(undefined)}
        />
      )}
      {onRename && <Renamer name={label} onRename={onRename} />}
      {onRemove && <Tool glyph="remove" label={`Remove ${label}`} onPress={onRemove} />}
    </>
  );
  return (
    <Card
      definition={definition}
      path={path}
      title={label}
      summary={summaryOf(value ?? inherited?.value)}
      actions={actions}
      startsOpen={isNew}
    >
      <Field {...field} look="in-card" isRequired={!inherited} />
    </Card>
  );
}
