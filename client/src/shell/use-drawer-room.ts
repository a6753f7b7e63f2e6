import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { visibleSize } from "../browser/visual-viewport.ts";
import { lowerKeyboard } from "../input/focus.ts";

/** In less than this, as above a phone's keyboard, the text needs all the room. */
const CRAMPED = { width: 560, height: 540 };

/** Whether a drawer may show. It gives way whenever a cramped page shrinks, until the player asks for it. */
export function useDrawerRoom(): { hasRoom: boolean; makeRoom(): void } {
  const isCramped = useComputed(() => {
    const { width, height } = visibleSize.value;
    return width < CRAMPED.width && height < CRAMPED.height;
  });
  const isAskedFor = useSignal(false);
  const lastHeight = useRef(0);
  useSignalEffect(() => {
    const { height } = visibleSize.value;
    if (height < lastHeight.current) isAskedFor.value = false;
    lastHeight.current = height;
  });
  const makeRoom = (): void => {
    isAskedFor.value = true;
    if (isCramped.value) lowerKeyboard();
  };
  return { hasRoom: !isCramped.value || isAskedFor.value, makeRoom };
}
