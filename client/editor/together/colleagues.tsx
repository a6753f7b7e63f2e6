import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import "./together.css";

/** The others who have this area open. */
export function Colleagues(): JSX.Element {
  const editor = useEditor();
  return (
    <div class="together-colleagues">
      {editor.feed.colleagues.value.map(({ name, at }) => {
        // What they have open may be new, and so far theirs alone.
        const isThere = editor.shown(at) !== undefined;
        return (
          <button
            key={name}
            type="button"
            title={
              isThere ? `${name} has ${editor.titleOf(at)} open` : `${name} is making something new`
            }
            onClick={() => isThere && editor.select(at)}
          >
            <span aria-hidden="true">{[...name][0]}</span>
            <span class="unseen">Go to what {name} has open</span>
          </button>
        );
      })}
    </div>
  );
}
