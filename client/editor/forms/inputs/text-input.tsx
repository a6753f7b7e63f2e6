import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Schema } from "../../../../shared/editor/schema.ts";
import { asItLooked } from "../../values/pasted.ts";
import type { InputProps } from "./input-props.ts";

const LONGEST_NAME = 200;
const LONGEST_PARAGRAPH = 2000;
const FITS_A_LINE = 60;
/** The count shows from this share of the limit. */
const NEAR = 0.8;

export function isProse({ hints, maxLength, pattern }: Schema): boolean {
  return !pattern && (hints?.longest ?? maxLength ?? 0) > LONGEST_NAME;
}

export function TextInput({ wiring, schema, value, fallback, onChange }: InputProps): JSX.Element {
  const [text, placeholder] = [String(value ?? ""), String(fallback ?? "")];
  const shown = text || placeholder;
  const longest = schema.hints?.longest ?? schema.maxLength ?? Infinity;
  const isCode = schema.contentMediaType !== undefined;
  const isTall = useRef(false);
  // Another element would take the caret away.
  if (document.activeElement?.id !== wiring.id)
    isTall.current ||= isProse(schema) || shown.length > FITS_A_LINE || shown.includes("\n");
  const control = {
    ...wiring,
    class: "input",
    value: text,
    placeholder,
    spellcheck: !schema.pattern && !isCode,
    onPaste,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(event.currentTarget.value || undefined),
  };
  return (
    <>
      <div
        class="form-text"
        data-text={shown}
        data-code={isCode || undefined}
        data-lines={isProse(schema) && longest > LONGEST_PARAGRAPH ? "many" : undefined}
      >
        {isTall.current ? (
          <textarea {...control} rows={1} />
        ) : (
          <input {...control} autocomplete="off" size={1} />
        )}
      </div>
      {text.length >= longest * NEAR && (
        <p class={`form-count ${text.length > longest ? "fault" : "hint"}`}>
          {text.length.toLocaleString("en")} of {longest.toLocaleString("en")} characters
        </p>
      )}
    </>
  );
}

function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  const clean = asItLooked(pasted);
  const text =
    event.target instanceof HTMLInputElement
      ? clean.replace(/\s*\n$/, "").replace(/\s*\n\s*/g, " ")
      : clean;
  // Nothing else inserts text so that the browser can undo it.
  if (text !== pasted && document.execCommand("insertText", false, text)) event.preventDefault();
}
