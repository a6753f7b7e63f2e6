import { type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives the page: `sessionStorage` belongs to one tab, `localStorage` to the
 * browser. Where the browser refuses storage, it lasts as long as the page.
 */
export function stored<T>(
  area: "localStorage" | "sessionStorage",
  name: string,
  initial: T,
): Signal<T> {
  const key = `hearthwild.${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(window[area].getItem(key) ?? "null") ?? initial;
  } catch {}
  let saved = value.peek();
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    try {
      window[area].setItem(key, JSON.stringify(next));
    } catch {}
  });
  return value;
}
