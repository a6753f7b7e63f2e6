import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import { useViews } from "./use-views.ts";
import "./code.css";

/** A definition as a world file would have it. */
export function YamlView({ definition }: { definition: string }): JSX.Element {
  const editor = useEditor();
  const { views, hasFailed } = useViews();
  const shapes = editor.shapes.value;
  if (views && shapes)
    return (
      <div class="code-yaml">
        <views.YamlEditor key={definition} definition={definition} shapes={shapes} />
      </div>
    );
  return (
    <div class="code-yaml">
      <pre class="code-frame code-plain">{editor.unsaved.of(definition)?.yaml}</pre>
      <p class="hint" role="status">
        {hasFailed
          ? "The YAML view could not be loaded. It will open once the server answers, or else reload the page. Your work is kept, and the form still works."
          : "Loading…"}
      </p>
    </div>
  );
}
