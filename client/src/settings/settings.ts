import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "../browser/stored-signal.ts";

export const THEMES = ["system", "dark", "light"] as const;
export const FONT_SIZES = { least: 11, most: 30 };

export class Settings {
  /** The window has no room for panes beside the stream. */
  readonly compact = mediaMatches("(max-width: 799px), (max-height: 479px)");
  /** It has room for them on both sides. */
  readonly roomy = mediaMatches("(min-width: 1160px)");
  readonly #prefersLight = mediaMatches("(prefers-color-scheme: light)");
  readonly #prefersStill = mediaMatches("(prefers-reduced-motion: reduce)");
  readonly #prefersContrast = mediaMatches("(prefers-contrast: more)");

  readonly theme = stored<(typeof THEMES)[number]>("localStorage", "theme", "system");
  readonly fontSize = stored(
    "localStorage",
    "font-size",
    inProportion(this.compact.value ? 14 : 15),
  );
  readonly reduceMotion = stored("localStorage", "reduce-motion", false);
  /** Off, the page has its own colours, whose contrast is known. */
  readonly gameLook = stored("localStorage", "game-look", !this.#prefersContrast.value);
  readonly screenReader = stored("localStorage", "screen-reader", false);
  readonly numpad = stored("localStorage", "numpad", true);

  /** The choices above, with the system's preferences filled in. */
  readonly appearance = computed(() => {
    const systemTheme = this.#prefersLight.value ? "light" : "dark";
    return {
      theme: this.theme.value === "system" ? systemTheme : this.theme.value,
      motion: this.reduceMotion.value || this.#prefersStill.value ? "reduced" : "full",
      fontSize: this.fontSize.value,
      gameLook: this.gameLook.value,
    };
  });
}

/** Hands the appearance to the style sheets. */
export function applySettings({ appearance }: Settings): void {
  const { dataset, style } = document.documentElement;
  appearance.subscribe(({ theme, motion, fontSize, gameLook }) => {
    dataset.theme = theme;
    dataset.motion = motion;
    style.setProperty("--font-size", `${fontSize}px`, "important");
    for (const link of gameStylesheets()) link.media = gameLook ? "all" : "not all";
  });
}

export function gameStylesheets(): HTMLLinkElement[] {
  return [...document.querySelectorAll<HTMLLinkElement>("link[data-game]")];
}

/** Scales a size by the one that the player has set in their browser, which is usually 16. */
function inProportion(size: number): number {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.font = "medium serif";
  const scale = Number.parseFloat(getComputedStyle(probe).fontSize) / 16;
  probe.remove();
  return Math.min(FONT_SIZES.most, Math.max(FONT_SIZES.least, Math.round(size * scale)));
}

function mediaMatches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
