import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { stored } from "../browser/stored-signal.ts";

export const THEMES = ["system", "dark", "light"] as const;
export const FONT_SIZES = { least: 11, most: 26 };

export interface Appearance {
  readonly theme: "dark" | "light";
  readonly motion: "full" | "reduced";
  readonly fontSize: number;
}

export interface Settings {
  readonly theme: Signal<(typeof THEMES)[number]>;
  readonly fontSize: Signal<number>;
  readonly reduceMotion: Signal<boolean>;
  readonly screenReader: Signal<boolean>;
  readonly numpad: Signal<boolean>;
  /** The choices above, with the system's preferences filled in. */
  readonly appearance: ReadonlySignal<Appearance>;
  /** The window has no room for panes beside the stream. */
  readonly compact: ReadonlySignal<boolean>;
  /** It has room for them on both sides. */
  readonly roomy: ReadonlySignal<boolean>;
}

export function createSettings(): Settings {
  const compact = mediaMatches("(max-width: 799px), (max-height: 479px)");
  const roomy = mediaMatches("(min-width: 1160px)");
  const prefersLight = mediaMatches("(prefers-color-scheme: light)");
  const prefersStill = mediaMatches("(prefers-reduced-motion: reduce)");
  const theme: Settings["theme"] = stored("localStorage", "theme", "system");
  const fontSize = stored("localStorage", "font-size", compact.value ? 14 : 15);
  const reduceMotion = stored("localStorage", "reduce-motion", false);
  const appearance = computed((): Appearance => {
    const systemTheme = prefersLight.value ? "light" : "dark";
    return {
      theme: theme.value === "system" ? systemTheme : theme.value,
      motion: reduceMotion.value || prefersStill.value ? "reduced" : "full",
      fontSize: fontSize.value,
    };
  });
  const screenReader = stored("localStorage", "screen-reader", false);
  const numpad = stored("localStorage", "numpad", true);
  return { theme, fontSize, reduceMotion, screenReader, numpad, appearance, compact, roomy };
}

/** Hands the appearance to the style sheets. */
export function applySettings({ appearance }: Settings): void {
  const { dataset, style } = document.documentElement;
  appearance.subscribe(({ theme, motion, fontSize }) => {
    dataset.theme = theme;
    dataset.motion = motion;
    style.setProperty("--font-size", `${fontSize}px`);
  });
}

function mediaMatches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
