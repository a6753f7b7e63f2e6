import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEYS_EXPLAINED } from "../../map/input/keys.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { GlyphButton } from "../../ui/glyph-button.tsx";
import { ShortcutList, type Shortcuts } from "../../ui/shortcut-list.tsx";
import { useWindowEvent } from "../../ui/use-window-event.ts";

const KEYBOARD =
  "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14h8";
const CONTROL = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";

const SHORTCUTS: Readonly<Record<string, Shortcuts>> = {
  Anywhere: [
    [`${CONTROL}+S`, "Save what is open"],
    [`${CONTROL}+K, or /`, "Search the world"],
    [`${CONTROL}+Z`, "Undo, outside a text field"],
    [`${CONTROL}+Shift+Z`, "Redo"],
    ["F6", "Next panel"],
    ["Shift+F6", "Previous panel"],
    ["Arrows", "Resize, on a gap between panels"],
    ["Enter", "Fold a panel, on its gap"],
    ["?", "This list"],
  ],
  "In the outline": [
    ["↑ ↓", "Move and select"],
    ["← →", "Fold or unfold a group"],
    ["Home, End", "First or last"],
    ["Enter", "Open work in another area"],
    ["+", "A new one in this group"],
    ["A–Z", "Filter"],
  ],
  "On the map": KEYS_EXPLAINED,
  "In forms, YAML and scripts": [
    ["↑ ↓", "Step a number"],
    ["Alt+↑ ↓", "Move a word in its list"],
    ["Ctrl+Space", "Suggest what fits"],
    [`${CONTROL}+] [`, "Indent, or indent less"],
  ],
};

export function ShortcutsButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useWindowEvent("keydown", ({ key, target }) => {
    const isTaken =
      target instanceof Element &&
      target.closest("input, textarea, select, [contenteditable], dialog");
    if (key === "?" && !isTaken) setOpen(true);
  });
  return (
    <>
      <GlyphButton path={KEYBOARD} label="Keyboard shortcuts" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Keyboard shortcuts" class="shell-shortcuts" onClose={() => setOpen(false)}>
          <div>
            {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
              <section key={place}>
                <h3 class="heading">{place}</h3>
                <ShortcutList shortcuts={shortcuts} />
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
