import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Find } from "../../../shared/editor/searching.ts";
import { Icon } from "../../src/theme/icon.tsx";
import { useEditor } from "../state/editor.ts";
import { CONTROL, isTyping } from "../ui/keyboard.ts";
import { useWindowEvent } from "../ui/use-window-event.ts";
import { parseKey } from "../values/keys.ts";
import { Palette } from "./palette.tsx";
import "./search.css";

/** Opens the search of the whole world. */
export function SearchButton(): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  useWindowEvent("keydown", (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    if (document.querySelector("dialog:modal")) return;
    // The dialog gives the focus back to what had it.
    if (document.activeElement === document.body) button.current?.focus();
    setOpen(true);
  });

  function take({ key, path, name }: Find): void {
    const isByName = path.length === 0 && name !== parseKey(key).name;
    setOpen(false);
    // What had the focus may go with the selection, so the dialog closes first.
    queueMicrotask(() => {
      button.current?.focus();
      editor.select(key, isByName ? ["name"] : path);
    });
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class="search-button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => setOpen(true)}
      >
        <Icon name="search" />
        <span>Search</span>
        <span class="key" aria-hidden="true">
          {CONTROL} K
        </span>
      </button>
      {isOpen && <Palette onTake={take} onClose={() => setOpen(false)} />}
    </>
  );
}

function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (event.defaultPrevented || altKey) return false;
  if (ctrlKey || metaKey) return key.toLowerCase() === "k" && !shiftKey;
  return key === "/" && !isTyping(event);
}
