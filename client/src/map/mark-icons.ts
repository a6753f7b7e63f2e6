import type { MarkView } from "hearthwild/protocol";

/** SVG paths, each within 6 units of its middle. */
const PATHS: Readonly<Record<MarkView["icon"], string>> = {
  home: "M-5.5 0L0-5.5 5.5 0M-3.5-1.5V5h7V-1.5",
  grave: "M-5.5 5h11M-3.5 5V-2a3.5 3.5 0 0 1 7 0V5M0-2v4M-1.4-.6h2.8",
  tent: "M-5.5 4.5L0-5 5.5 4.5ZM0 0V4.5",
  flag: "M-3.5 5.5V-5.5L5-2.5-3.5 1",
};

export function pathOfMark({ icon }: MarkView): string {
  return Object.hasOwn(PATHS, icon) ? PATHS[icon] : PATHS.flag;
}
