import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Use } from "../../../shared/editor/searching.ts";
import { Icon } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { parseKey } from "../values/keys.ts";
import { counted, wordsAround } from "./wording.ts";
import "./uses.css";

/** Lists what names a definition, each as a link. */
export function Uses({ definition }: { definition: string }): JSX.Element {
  const [unfolded, setUnfolded] = useState<string>();
  const isOpen = unfolded === definition;
  return (
    <div class="uses">
      <button
        type="button"
        class="uses-fold heading"
        aria-expanded={isOpen}
        onClick={() => setUnfolded(isOpen ? undefined : definition)}
      >
        <Icon name="down" />
        What uses it
      </button>
      {isOpen && <UseList definition={definition} />}
    </div>
  );
}

function UseList({ definition }: { definition: string }): JSX.Element {
  const saved = useEditor().feed.area.value?.definitions.value;
  const { answer, failure } = useCall("uses", { key: definition }, { renewOn: [saved] });
  const { uses = [], more = 0 } = answer ?? {};
  const { area } = parseKey(definition);
  const summary = more > 0 ? `and ${more} more` : uses.length === 0 && "Nothing names it yet.";
  const box = useRef<HTMLDivElement>(null);
  // It is at the foot of a long form, so what unfolds is most often out of sight.
  useEffect(() => {
    box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [answer === undefined]);
  return (
    <div ref={box}>
      <ul>
        {counted(uses).map((use) => (
          <li key={`${use.key} ${use.field?.path}`}>
            <UseView use={use} isAbroad={parseKey(use.key).area !== area} />
          </li>
        ))}
      </ul>
      <p class="hint" role="status">
        {failure ?? (answer ? summary : "Looking…")}
      </p>
    </div>
  );
}

function UseView({ use, isAbroad }: { use: Use; isAbroad: boolean }): JSX.Element {
  const editor = useEditor();
  const { key, from, field } = use;
  if (!field) {
    const { type, id } = parseKey(key);
    return (
      <span class="uses-row hint">
        the {type} <span class="key">{id}</span> in {from}, which is not yours to edit
      </span>
    );
  }
  const [before, after] = wordsAround(key, field.path);
  return (
    <button type="button" class="uses-row" onClick={() => editor.select(key, field.path)}>
      {before} <span class="uses-name">{field.name}</span> {after}{" "}
      <span class="hint">
        {[field.times > 1 && `${field.times} times`, isAbroad && from].filter(Boolean).join(" · ")}
      </span>
    </button>
  );
}
