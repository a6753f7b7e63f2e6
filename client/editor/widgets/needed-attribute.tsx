import type { JSX } from "preact";
import type { Value } from "../../../shared/editor/values.ts";
import { PlainField } from "../forms/field.tsx";
import type { FieldProps } from "../forms/field-props.ts";
import { useInherited } from "../forms/use-inherited.ts";
import { failureOf } from "../state/api.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { idFrom, parseKey } from "../values/keys.ts";
import { valueAt, withValueAt } from "../values/paths.ts";
import { textOf } from "./pieces/plain-values.ts";
import { Questions } from "./pieces/questions.tsx";

/** Names a kind that is of no use here without some attribute, as a ware is with no price, and sets that on the spot. */
export function KindThatNeeds(props: FieldProps): JSX.Element {
  const { definition, schema, value } = props;
  const id = idFrom(parseKey(definition).area, textOf(value));
  const kind = useEditor().saved(`kind:${id}`);
  return (
    <>
      <PlainField {...props} />
      {kind && (
        <NeededAttribute key={id} {...{ definition, id, kind }} name={schema.hints?.needs ?? ""} />
      )}
    </>
  );
}

interface Props {
  readonly definition: string;
  readonly id: string;
  readonly kind: Value;
  readonly name: string;
}

function NeededAttribute({ definition, id, kind, name }: Props): JSX.Element {
  const { saver } = useEditor();
  const [key, path] = [`kind:${id}`, ["attributes", name]];
  const inherited = useInherited(key);
  const declared = useCall("attributes", {}).answer?.attributes[name];
  const current = valueAt(kind, path) ?? valueAt(inherited?.value, path);
  const set = async (answers: Value): Promise<string | undefined> => {
    if (answers[name] === undefined) return `Type its ${name}.`;
    const after = withValueAt(kind, path, answers[name]);
    const failure = await failureOf(saver.apply([{ key, before: kind, after }]));
    if (!failure) await saver.check(definition);
    return failure?.message;
  };
  const description = "It is stored in the kind at once, and so holds for all of that kind";
  return (
    <div class="widget-row widget-needed">
      <Questions
        definition={key}
        label={current === undefined ? `Give it a ${name}` : `Change its ${name} of ${current}`}
        verb="Set"
        isChange={current !== undefined}
        questions={() => ({ [name]: { ...declared, description } })}
        onDone={set}
      />
    </div>
  );
}
