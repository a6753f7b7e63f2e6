import type { JSX } from "preact";
import type { Inherited } from "../../../shared/editor/inheriting.ts";
import type { Problem } from "../../../shared/editor/values.ts";
import { useEditor } from "../state/editor.ts";
import { Worded } from "../ui/worded.tsx";
import { parseKey } from "../values/keys.ts";

export function Faults(props: { id?: string; problems: readonly Problem[] }): JSX.Element | null {
  if (props.problems.length === 0) return null;
  return (
    <ul id={props.id} class="form-faults">
      {props.problems.map(({ message, path, isWarning }) => (
        <li key={`${path} ${message}`} class="fault" data-warning={isWarning || undefined}>
          <Worded text={message} />
        </li>
      ))}
    </ul>
  );
}

export function LastWords({ inherited }: { inherited?: Inherited }): JSX.Element | null {
  const names = inherited?.lastWords?.map((key) => parseKey(key).name);
  if (!names) return null;
  return (
    <p class="hint">
      The “after” steps of {names.join(" and ")} run last, so in play it may differ from what is
      shown here.
    </p>
  );
}

/** "from KIND", which opens the kind if the builder may edit it. */
export function Source({
  id,
  inherited,
}: {
  id?: string;
  inherited: Inherited;
}): JSX.Element | null {
  const editor = useEditor();
  const { from, isEditable } = inherited;
  if (from === undefined) return null;
  const { name } = parseKey(from);
  return (
    <span id={id} class="form-source hint" title={from}>
      from{" "}
      {isEditable ? (
        <button type="button" class="ui-link" onClick={() => editor.select(from)}>
          {name}
        </button>
      ) : (
        name
      )}
    </span>
  );
}
