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
import type { Mark } from "../yaml/marks.ts";
import { locate, type Stretch, serialsIn } from "../yaml/places.ts";
import type { Grammar } from "../yaml/read-yaml.ts";
import { YamlText } from "../yaml/yaml-text.ts";
import { MarkList } from "./mark-list.tsx";
import { changeFromOutside, openMirror, putCaret } from "./mirror.ts";
import { referencesFor } from "./references.ts";
import { Parsed, serialGuard } from "./serial-guard.ts";
import { ABOUT_SERIALS, completeYaml, describeOnHover } from "./yaml-help.ts";

/** By key, so that the builder's own layout is still there after a look at the form or at something else. */
const TEXTS = new WeakMap<Editor, Map<string, YamlText>>();

function yamlTextOf(editor: Editor, key: string, grammar: Grammar): YamlText {
  const texts = TEXTS.get(editor) ?? new Map<string, YamlText>();
  const yaml = texts.get(key) ?? new YamlText(editor, key, grammar);
  TEXTS.set(editor, texts.set(key, yaml));
  yaml.grammar = grammar;
  return yaml;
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
  const yaml = yamlTextOf(editor, key, { shape: SchemaPlace.of(shapes, key), attributes });
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [, setText] = useState("");
  const id = useId();

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    yaml.follow();
    const opened = openMirror({
      parent: host.current,
      text: yaml.text,
      attributes: () => ({
        "aria-label": "YAML",
        "aria-describedby": id,
        "aria-invalid": String(yaml.marks.some(({ severity }) => severity === "error")),
      }),
      completions: [completeYaml(yaml, referencesFor(editor, key))],
      extensions: [yamlLanguage, Parsed, serialGuard, describeOnHover(yaml)],
      onType(text) {
        yaml.type(text);
        setText(text);
      },
    });
    const stop = effect(() => {
      const changes = yaml.follow();
      if (changes.length > 0) untracked(() => changeFromOutside(opened, changes));
      setText(yaml.text);
    });
    setView(opened);
    return () => {
      stop();
      opened.destroy();
    };
  }, [yaml]);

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
      <MarkList id={id} view={view} marks={[...yaml.marks, ...problems]} />
      <p class="hint">
        Ctrl+Space suggests what fits. The game keeps the values, but not comments or layout.{" "}
        {hasSerials && ABOUT_SERIALS}
      </p>
    </>
  );
}
