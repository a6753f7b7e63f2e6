import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import { ConflictCard } from "./conflict-card.tsx";
import { conflictsOf } from "./resolving.ts";
import { SetAsideList } from "./set-aside-list.tsx";
import { namesInWords } from "./wording.ts";
import "./together.css";

/** Shows both versions of what someone else has changed too, and says who else has this open. */
export function Conflicts({ definition: key }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const box = useRef<HTMLDivElement>(null);
  const conflicts = conflictsOf(editor, key);
  const present = editor.feed.colleagues.value.flatMap(({ name, at }) => (at === key ? name : []));
  const holdFocus = (): void => box.current?.focus({ preventScroll: true });

  // Only a save brings them into view. While typing, that would take the field out of it.
  const clashes = editor.saver.clashes.value;
  const seen = useRef(clashes);
  useEffect(() => {
    if (seen.current !== clashes) box.current?.scrollIntoView({ block: "nearest" });
    seen.current = clashes;
  }, [clashes]);

  return (
    <div class="together-conflicts" ref={box} tabIndex={-1}>
      {present.length > 0 && (
        <p class="together-present">
          {namesInWords(present)} {present.length > 1 ? "have" : "has"} this open too.
        </p>
      )}
      {conflicts.length > 0 && (
        <div class="together-clash">
          <p role="alert">
            <strong>This has changed while you were editing it.</strong> Choose what to keep.
            Neither version is lost.
          </p>
          {editor.unsaved.of(key)?.yaml !== undefined && (
            <p class="fault">Mend the YAML first, since it cannot be read as it stands.</p>
          )}
          {conflicts.map((conflict) => (
            <ConflictCard
              key={conflict.path.join(" ")}
              definition={key}
              conflict={conflict}
              onChosen={holdFocus}
            />
          ))}
        </div>
      )}
      <SetAsideList definition={key} onDone={holdFocus} />
    </div>
  );
}
