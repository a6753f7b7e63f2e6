import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEYS_EXPLAINED } from "../../map/input/keys.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { GlyphButton } from "../../ui/glyph-button.tsx";
import { useWindowEvent } from "../../ui/use-window-event.ts";

const KEYBOARD =
  "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14h8";
const CONTROL = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** By place, what can be done there and with which keys. */
const SHORTCUTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Anywhere: {
    "Save what is open": `${CONTROL}+S`,
    "Search the world": `${CONTROL}+K`,
    "Undo, outside a text field": `${CONTROL}+Z`,
    Redo: `${CONTROL}+Shift+Z`,
    "Next panel": "F6",
    "Previous panel": "Shift+F6",
    "Resize, on a gap between panels": "Arrows",
    "Fold a panel, on its gap": "Enter",
    "This list": "?",
  },
  "In the outline": {
    "Move and select": "↑ ↓",
    "Fold or unfold a group": "← →",
    "First or last": "Home, End",
    "Open work in another area": "Enter",
    "A new one in this group": "+",
    Filter: "A–Z",
  },
  "On the map": Object.fromEntries(KEYS_EXPLAINED.map(([keys, deed]) => [deed, keys])),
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
                <dl>
                  {Object.entries(shortcuts).map(([deed, keys]) => (
                    <div key={deed}>
                      <dt>{deed}</dt>
                      <dd>
                        <kbd>{keys}</kbd>
                      </dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
