import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { titleOf } from "../../../shared/editor/titles.ts";
import { useEditor } from "../state/editor.ts";
import { Conflicts } from "../together/conflicts.tsx";
import { QuestionDialog } from "../ui/question-dialog.tsx";
import { parseKey } from "../values/keys.ts";
import { follow, followArea } from "./actions/rekey.ts";
import { Title } from "./title.tsx";

interface Props {
  readonly definition: string;
}

/** For a key that the open area does not have. */
export function Gone({ definition: key }: Props): JSX.Element {
  const editor = useEditor();
  const { type, area } = parseKey(key);
  return (
    <>
      <Title definition={key} title={`There is no such ${type}`} />
      <div class="inspector-body">
        <Successor definition={key} />
        <Conflicts definition={key} />
        <p>It was deleted, or it has another key now, or it was never stored.</p>
        <button type="button" class="plain" onClick={() => editor.select(`area:${area}`)}>
          Show the area
        </button>
      </div>
    </>
  );
}

/** Leads on from a key that has been changed. */
export function Successor({ definition: key }: Props): JSX.Element | null {
  const editor = useEditor();
  const next = editor.feed.area.value?.successorOf(key);
  if (!next) return null;
  return (
    <p class="inspector-note">
      Its key is now {parseKey(next).name}.{" "}
      <button type="button" class="quiet" onClick={() => follow(editor, key, next)}>
        {editor.unsaved.of(key) ? "Take my work there" : "Open it"}
      </button>
    </p>
  );
}

/** For an area that is gone, or is not the builder's. What they typed in it can still be copied. */
export function Refused({ definition: key }: Props): JSX.Element {
  const { feed, unsaved, selection } = useEditor();
  const [id, work] = [useId(), unsaved.of(key)];
  return (
    <>
      <Title definition={key} title={work ? titleOf(key, work.after) : "This cannot be opened"} />
      <div class="inspector-body">
        <p class="inspector-note" role="alert">
          {feed.refusal.value}
        </p>
        <button type="button" class="plain" onClick={() => (selection.value = undefined)}>
          Back to where I stand
        </button>
        {work && <MovedArea definition={key} />}
        {work && (
          <div class="inspector-field">
            <label for={id}>Your work, which you can copy</label>
            <textarea
              id={id}
              class="input"
              rows={14}
              readOnly
              value={work.yaml ?? JSON.stringify(work.after, undefined, 2)}
            />
          </div>
        )}
      </div>
    </>
  );
}

/** The server does not say where an area has gone, so the builder is asked. */
function MovedArea({ definition: key }: Props): JSX.Element {
  const editor = useEditor();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <p>Your work is kept. If the area has only been given another key, the work can follow it.</p>
      <button type="button" class="plain" onClick={() => setAsking(true)}>
        Take my work to its new key…
      </button>
      {isAsking && (
        <QuestionDialog
          title="Take my work along"
          label="The area’s new key"
          hint="All of your work in the area goes there, and waits for you to store it."
          action="Take it there"
          onAnswer={(typed) => followArea(editor, key, typed)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
