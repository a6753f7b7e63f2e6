import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Tool } from "../ui/button.tsx";

interface Props {
  readonly name: string;
  onRename(name: string): boolean;
}

/** A button that gives way to a box for a key's new name. */
export function Renamer({ name, onRename }: Props): JSX.Element {
  const [text, setText] = useState<string>();
  const [isTaken, setTaken] = useState(false);
  const holder = useRef<HTMLSpanElement>(null);
  const isOpen = text !== undefined;
  useLayoutEffect(() => {
    const input = holder.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, [isOpen]);
  const finish = (wanted: string): void => {
    const isDone = wanted === "" || wanted === name || onRename(wanted);
    setTaken(!isDone);
    if (isDone) setText(undefined);
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") event.currentTarget.value = name;
    // The box loses the focus, and so finishes.
    holder.current?.querySelector("button")?.focus();
  };
  return (
    <span ref={holder} class="form-renamer">
      {isOpen && (
        <input
          class="input"
          aria-label={`New name for ${name}`}
          aria-invalid={isTaken || undefined}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={({ currentTarget }) => finish(currentTarget.value.trim())}
        />
      )}
      {isTaken && (
        <span class="fault" role="alert">
          Taken
        </span>
      )}
      <Tool glyph="rename" label={`Rename ${name}`} onPress={() => setText(name)} />
    </span>
  );
}
