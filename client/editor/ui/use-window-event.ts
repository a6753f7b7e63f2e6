import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the window for as long as the component is there, always with its latest listener. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, hear, { capture });
    return () => removeEventListener(name, hear, { capture });
  }, [name, capture]);
}
