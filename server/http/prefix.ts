import { unescape as decoded } from "node:querystring";

/** The path under which a game is mounted. It goes by segments, so that it may hold a parameter such as `:tenant`. */
export class Prefix {
  readonly #segments: readonly string[];
  readonly #pattern: RegExp;

  constructor(prefix: string) {
    this.#segments = segmentsOf(prefix);
    this.#pattern = new RegExp(`^(/+[^/?]+){${this.#segments.length}}`);
  }

  /** The rest of a URL that lies under it. */
  strip(url: string): string {
    return url.replace(this.#pattern, "");
  }

  /** A relative way from the bare prefix to the same with a slash, which holds behind a proxy too. */
  withSlash(url: string): string {
    return `./${segmentsOf(url).at(-1)}/${this.strip(url)}`;
  }

  leadsTo(url: string, path: string): boolean {
    const found = segmentsOf(url).map((segment) => decoded(segment).toLowerCase());
    const fits = (segment: string, index: number): boolean =>
      segment.startsWith(":") || segment.toLowerCase() === found[index];
    return this.#segments.every(fits) && pathOf(this.strip(url)) === path;
  }
}

function pathOf(url: string): string {
  return url.replace(/\?.*/s, "");
}

function segmentsOf(url: string): string[] {
  return pathOf(url).split("/").filter(Boolean);
}
