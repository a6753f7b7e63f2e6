const MARKS = {
  waves: "M-9-2q3-4 6 0t6 0 6 0M-9 5q3-4 6 0t6 0 6 0",
  reeds: "M-8 6H8M0 6V-5M-4 6l-2-8M4 6l2-8",
  grass: "M-7 0l-1-4M-4 0l1-4M4 7l-1-4M7 7l1-4",
  trees: "M0 9V3M0 3a6 6 0 1 1 .1 0",
  pines: "M0 9V5M-6 5L0-8 6 5z",
  hills: "M-10 5q5-12 10 0M-1 2q5-9 10 3",
  peaks: "M-10 7L-3-7 4 7M1 1l4-5 5 11",
  dots: "M-6-3h.5M4-5h.5M0 2h.5M-5 6h.5M7 4h.5",
  ruts: "M-8-3h5M3-3h5M-3 3h6",
  frost: "M0-6V6M-5-3L5 3M-5 3L5-3",
};

const KNOWN: Readonly<Record<string, readonly [colour: string, mark: keyof typeof MARKS]>> = {
  ocean: ["#3f6f9c", "waves"],
  sea: ["#3f6f9c", "waves"],
  coast: ["#62a0bd", "waves"],
  lake: ["#5b97c4", "waves"],
  river: ["#5b97c4", "waves"],
  beach: ["#dfca92", "dots"],
  marsh: ["#74a08a", "reeds"],
  swamp: ["#5b7a5e", "reeds"],
  road: ["#b89b72", "ruts"],
  meadow: ["#a3c26e", "grass"],
  grassland: ["#8fb25e", "grass"],
  plains: ["#8fb25e", "grass"],
  heath: ["#a386a3", "grass"],
  forest: ["#52904f", "trees"],
  pinewood: ["#3f7d62", "pines"],
  jungle: ["#2f9a5a", "trees"],
  hills: ["#a59c5f", "hills"],
  mountains: ["#8d8782", "peaks"],
  snow: ["#e3ebef", "frost"],
  tundra: ["#a9bab3", "dots"],
  desert: ["#e0b465", "dots"],
  savanna: ["#c6b559", "grass"],
};

export interface TerrainLook {
  readonly colour: string;
  /** An SVG path, so that colour is not the only sign. */
  readonly mark?: string;
}

/** A game may use any word: "dark forest" looks like a forest, and the rest get a stable hue. */
export function terrainLook(terrain: string): TerrainLook {
  const word = terrain
    .toLowerCase()
    .split(/[\s_-]/)
    .findLast((each) => Object.hasOwn(KNOWN, each));
  const known = word && KNOWN[word];
  if (known) return { colour: own(terrain, own(word, known[0])), mark: MARKS[known[1]] };
  const hue = [...terrain].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return { colour: own(terrain, `hsl(${hue} 30% 58%)`) };
}

/** A game's stylesheet can colour any terrain: "dark forest" with `--terrain-dark-forest`. */
function own(terrain: string, otherwise: string): string {
  return `var(--terrain-${terrain.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}, ${otherwise})`;
}
