import { type Signal, signal } from "@preact/signals";
import { stored } from "../../../src/browser/stored-signal.ts";

export const REGIONS = ["Outline", "Map", "Play", "Inspector"] as const;
export type Region = (typeof REGIONS)[number];

const USUAL_WIDTH = 1280;

/** A panel at an edge of the map, whose size in pixels and whose folding are remembered. */
export class Dock {
  readonly region: Region;
  readonly edge: "left" | "right" | "bottom";
  readonly usual: number;
  readonly least: number;
  readonly size: Signal<number>;
  readonly isFolded: Signal<boolean>;
  readonly #share: number;

  /** `share` is the most that it may take of the window. */
  constructor(region: Region, edge: Dock["edge"], least: number, usual: number, share: number) {
    this.region = region;
    this.edge = edge;
    this.least = least;
    // In a smaller window, the map is not the only one to give way.
    const scale = edge === "bottom" ? 1 : Math.min(1, innerWidth / USUAL_WIDTH);
    this.usual = Math.max(least, Math.round(usual * scale));
    this.#share = share;
    this.size = stored("localStorage", `editor.${edge}.size`, this.usual);
    this.isFolded = stored("localStorage", `editor.${edge}.folded`, false);
  }

  get most(): number {
    return Math.round(this.#share * (this.edge === "bottom" ? innerHeight : innerWidth));
  }

  /** For CSS, which keeps it to its share when the window shrinks. */
  get length(): string {
    return `min(${this.size.value}px, ${this.#share * 100}${this.edge === "bottom" ? "dvh" : "vw"})`;
  }

  resize(size: number): void {
    this.size.value = Math.round(Math.min(this.most, Math.max(this.least, size)));
  }

  toggle(): void {
    this.isFolded.value = !this.isFolded.value;
  }
}

/** Which regions are shown, and how large. */
export class Layout {
  readonly outline = new Dock("Outline", "left", 180, 232, 0.25);
  readonly play = new Dock("Play", "bottom", 140, 232, 0.65);
  readonly inspector = new Dock("Inspector", "right", 340, 430, 0.5);
  readonly docks = [this.outline, this.play, this.inspector];
  /** There is room for one region at a time, which is `tab`. */
  readonly isNarrow = signal(false);
  readonly tab = signal<Region>("Inspector");

  constructor() {
    const media = matchMedia("(width < 900px), (height < 440px)");
    this.isNarrow.value = media.matches;
    media.addEventListener("change", () => (this.isNarrow.value = media.matches));
  }

  shows(region: Region): boolean {
    return this.isNarrow.value ? this.tab.value === region : !this.#dockOf(region)?.isFolded.value;
  }

  reveal(region: Region): void {
    this.tab.value = region;
    const dock = this.#dockOf(region);
    if (dock) dock.isFolded.value = false;
  }

  #dockOf(region: Region): Dock | undefined {
    return this.docks.find((dock) => dock.region === region);
  }
}
