import { yamlLanguage } from "@codemirror/lang-yaml";
import type { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Path } from "../../../../shared/editor/values.ts";
import { SchemaPlace } from "../../schema/schema-place.ts";
import type { Shapes } from "../../schema/shapes.ts";
import { type Editor, useEditor } from "../../state/editor.ts";
import { useCall } from "../../state/use-call.ts";
import { byIndex } from "../../values/paths.ts";
import { Draft } from "../yaml/draft.ts";
import type { Mark } from "../yaml/marks.ts";
import { locate, type Stretch, serialsIn } from "../yaml/places.ts";
import type { Grammar } from "../yaml/read-yaml.ts";
import { MarkList } from "./mark-list.tsx";
import { changeFromOutside, openMirror, putCaret } from "./mirror.ts";
import { referencesFor } from "./references.ts";
import { Parsed, serialGuard } from "./serial-guard.ts";
import { ABOUT_SERIALS, completeYaml, describeOnHover } from "./yaml-help.ts";

/** By key, so that the builder's own layout is still there after a look at the form or at something else. */
const DRAFTS = new WeakMap<Editor, Map<string, Draft>>();

function draftOf(editor: Editor, key: string, grammar: Grammar): Draft {
  const drafts = DRAFTS.get(editor) ?? new Map<string, Draft>();
  const draft = drafts.get(key) ?? new Draft(editor, key, grammar);
  DRAFTS.set(editor, drafts.set(key, draft));
  draft.grammar = grammar;
  return draft;
}

export function YamlEditor({
  definition: key,
  shapes,
}: {
  definition: string;
  shapes: Shapes;
}): JSX.Element {
  const editor = useEditor();
  const attributes = useCall("attributes", {}).answer?.attributes ?? {};
  const draft = draftOf(editor, key, { outline: SchemaPlace.of(shapes, key), attributes });
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [, setText] = useState("");
  const id = useId();

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    draft.follow();
    const opened = openMirror({
      parent: host.current,
      text: draft.text,
      attributes: () => ({
        "aria-label": "YAML",
        "aria-describedby": id,
        "aria-invalid": String(draft.marks.some(({ severity }) => severity === "error")),
      }),
      completions: [completeYaml(draft, referencesFor(editor, key))],
      extensions: [yamlLanguage, Parsed, serialGuard, describeOnHover(draft)],
      onType(text) {
        draft.type(text);
        setText(text);
      },
    });
    const stop = effect(() => {
      const changes = draft.follow();
      if (changes.length > 0) untracked(() => changeFromOutside(opened, changes));
      setText(draft.text);
    });
    setView(opened);
    return () => {
      stop();
      opened.destroy();
    };
  }, [draft]);

  const find = ({ state }: EditorView, path: Path): Stretch =>
    locate(state.field(Parsed), state.doc.toString(), byIndex(editor.shown(key), path));
  const spot = editor.selection.value;
  useEffect(() => {
    if (!view || spot?.key !== key || spot.path.length === 0) return;
    // Whoever goes through the tabs with the arrow keys must be able to go on.
    const tab = document.querySelector<HTMLElement>("[role=tab]:focus-visible");
    putCaret(view, find(view, spot.path).from);
    tab?.focus();
  }, [view, spot]);

  const isReadable = editor.unsaved.of(key)?.yaml === undefined;
  const problems = (view && isReadable ? editor.problemsOf(key) : []).flatMap(
    ({ path, message, isWarning }): Mark[] =>
      view ? [{ ...find(view, path), message, severity: isWarning ? "warning" : "error" }] : [],
  );
  const hasSerials = view && serialsIn(view.state.field(Parsed)).length > 0;
  return (
    <>
      <div ref={host} class="code-frame" />
      <MarkList id={id} view={view} marks={[...draft.marks, ...problems]} />
      <p class="hint">
        Ctrl+Space suggests what fits. The game keeps the values, but not comments or layout.{" "}
        {hasSerials && ABOUT_SERIALS}
      </p>
    </>
  );
}
