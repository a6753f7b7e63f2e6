import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useEditor } from "../state/editor.ts";
import type * as lazyViews from "./views/index.ts";

type Views = typeof lazyViews;

const RETRY_MS = 3000;

const loaded = signal<Views | undefined>(undefined);
const failures = signal(0);
let failedUrl: string | undefined;

/** The code editors, once they have come. After a failure it keeps trying for as long as they are wanted. */
export function useViews(): { readonly views?: Views; readonly hasFailed: boolean } {
  const isOnline = useEditor().api.isOnline.value;
  const [views, failed] = [loaded.value, failures.value];
  useEffect(() => {
    if (views || (failed > 0 && !isOnline)) return undefined;
    const timer = setTimeout(() => void load(failed), failed > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [views, failed, isOnline]);
  return { views, hasFailed: !views && failed > 0 };
}

async function load(attempt: number): Promise<void> {
  try {
    const views: Views = await (failedUrl
      ? import(/* @vite-ignore */ `${failedUrl}?attempt=${attempt}`)
      : import("./views/index.ts"));
    loaded.value ??= views;
  } catch (error) {
    // Chromium never fetches a module again once that has failed, but it does name it.
    const url = /http\S+\.js/.exec(String(error))?.[0];
    if (url?.startsWith(`${location.origin}/`)) failedUrl = url;
    failures.value = attempt + 1;
  }
}
