import { effect, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import { useWindowEvent } from "../ui/use-window-event.ts";
import { parseKey } from "../values/keys.ts";
import { hashOf, keyIn } from "./address.ts";

/** Keeps the selection, the URL's hash and the tab's title in step. */
export function useAddress(): void {
  const editor = useEditor();
  /** A run of arrow keys is one step for the Back button. */
  const arrows = useRef(0);
  const count = (event: Event): void => {
    const isArrow = event instanceof KeyboardEvent && event.key.startsWith("Arrow");
    arrows.current = isArrow ? arrows.current + 1 : 0;
  };
  useWindowEvent("keydown", count, { capture: true });
  useWindowEvent("pointerdown", count, { capture: true });

  const read = (): void => {
    const key = keyIn(location.hash);
    if (key) editor.select(key);
    else editor.selection.value = undefined;
  };
  useWindowEvent("hashchange", read);
  useLayoutEffect(() => {
    read();
    return effect(() => {
      const [key, known] = [editor.selection.value?.key, keyIn(location.hash)];
      if (key === known) return;
      // With no selection the builder's own room opens, and Back must be able to pass that.
      const isStep = known ? arrows.current < 2 : !editor.feed.me.peek()?.room.key;
      const url = key ? hashOf(key) : location.pathname + location.search;
      try {
        history[isStep ? "pushState" : "replaceState"](null, "", url);
      } catch {
        // Safari refuses more than a few changes a second.
      }
    });
  }, [editor]);

  useSignalEffect(() => {
    const key = editor.selection.value?.key;
    const keys = key ? new Set([key, `area:${parseKey(key).area}`]) : [];
    const titles = [...keys].map((each) => editor.titleOf(each));
    document.title = [...titles, "Hearthwild editor"].join(" · ");
  });
}
