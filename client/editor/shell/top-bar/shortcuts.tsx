import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEYS_EXPLAINED } from "../../map/input/keys.ts";
import { GlyphButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CONTROL, isTyping, isWithin } from "../../ui/keyboard.ts";
import { ShortcutList, type Shortcuts } from "../../ui/shortcut-list.tsx";
import { useWindowEvent } from "../../ui/use-window-event.ts";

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
  useWindowEvent("keydown", (event) => {
    if (event.key === "?" && !isTyping(event) && !isWithin(event, "dialog")) setOpen(true);
  });
  return (
    <>
      <GlyphButton glyph="keyboard" label="Keyboard shortcuts" onPress={() => setOpen(true)} />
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
