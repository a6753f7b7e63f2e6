import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 44 : 30;
/** On each side. A list that is about as short as this is all there, for the browser's own search. */
const SPARE_ROWS = 30;

/** The indexes of the rows that are worth drawing in a list that scrolls. */
export function useRowsInSight(list: RefObject<HTMLElement | null>, count: number): number[] {
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const element = list.current;
    const measure = (): void => setTop(Math.floor((element?.scrollTop ?? 0) / ROW_HEIGHT));
    element?.addEventListener("scroll", measure);
    return () => element?.removeEventListener("scroll", measure);
  }, []);
  const first = Math.max(0, Math.min(top, count) - SPARE_ROWS);
  const end = Math.min(count, top + Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS);
  return Array.from({ length: end - first }, (_, index) => first + index);
}
