import { type Signal, signal } from "@preact/signals";

/** Games that are mounted on one site share its storage and its channels, so each adds its path. */
export function nameHere(name: string): string {
  return `hearthwild${location.pathname.replace(/\/[^/]*$/, "")}.${name}`;
}

/**
 * A signal that outlives the page: `sessionStorage` belongs to one tab, `localStorage` to the
 * browser, whose other tabs follow its changes. Where the browser refuses storage, it lasts as long
 * as the page. Null removes it.
 */
export function stored<T>(
  area: "localStorage" | "sessionStorage",
  name: string,
  initial: T,
): Signal<T> {
  const key = nameHere(name);
  const read = (): T => {
    try {
      return JSON.parse(window[area].getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    try {
      if (next === null) window[area].removeItem(key);
      else window[area].setItem(key, JSON.stringify(next));
    } catch {}
  });
  addEventListener("storage", (event) => {
    if (event.key !== key || event.storageArea !== window[area]) return;
    saved = read();
    value.value = saved;
  });
  return value;
}
