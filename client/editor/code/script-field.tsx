import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import { GlyphButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useViews } from "./use-views.ts";
import type { ScriptProps } from "./views/script-editor.tsx";
import "./code.css";

/** A script in JavaScript, with completion and its mistakes in place. It is for fields with the hint `isCode`. */
export function ScriptField(props: ScriptProps): JSX.Element {
  const { saver, selection } = useEditor();
  const { views, hasFailed } = useViews();
  const [isLarge, setLarge] = useState(false);
  // The plain field is not taken from under whoever is typing in it.
  const [isInPlain, setInPlain] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  const { label, value, problems, onChange } = props;

  if (hasFailed || isInPlain)
    return (
      <div class="code-script">
        <textarea
          class="input code-plain"
          aria-label={label}
          rows={value.split("\n").length + 1}
          spellcheck={false}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
          onFocus={() => setInPlain(true)}
          onBlur={() => setInPlain(false)}
        />
        {problems.map(({ message }) => (
          <p key={message} class="fault">
            {message}
          </p>
        ))}
      </div>
    );

  if (!views)
    return (
      <div ref={host} class="code-script" tabIndex={-1}>
        <pre class="code-frame code-plain">{value}</pre>
      </div>
    );

  // The page saves nothing from behind a dialog, so this one takes Ctrl+S itself.
  const closeToSave = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (!isLarge || key.toLowerCase() !== "s" || !(ctrlKey || metaKey)) return;
    setLarge(false);
    void saver.save(selection.peek()?.key ?? "");
  };

  return (
    <div ref={host} class="code-script" tabIndex={-1} onKeyDownCapture={closeToSave}>
      <views.ScriptEditor
        {...props}
        label={isLarge ? "Small view" : label}
        takesFocus={document.activeElement === host.current}
      />
      <GlyphButton glyph="enlarge" label="Open large" onPress={() => setLarge(true)} />
      {isLarge && (
        <Dialog title="Script" class="code-dialog" onClose={() => setLarge(false)}>
          <views.ScriptEditor {...props} takesFocus />
          <p class="hint">
            Ctrl+Space suggests what fits, and Ctrl+] indents. Changes are kept when you close this.
          </p>
        </Dialog>
      )}
    </div>
  );
}
