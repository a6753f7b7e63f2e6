import { flagsOf, flagValue, type LandmarkSighting, setFlag, type Thing } from "hearthwild";

type Spot = Pick<LandmarkSighting, "x" | "y">;
type Progress = "seen" | "done";

/** A flag stands with its reward through `@restore`, and coordinates outlast a room that is made again. */
function flagFor({ x, y }: Spot): string {
  return `frontier/${x}_${y}`;
}

export function hasSeen(player: Thing, spot: Spot): boolean {
  return flagValue(player, flagFor(spot)) !== undefined;
}

export function hasSeenAny(player: Thing): boolean {
  return flagsOf(player).some((flag) => flag.startsWith("frontier/"));
}

export function hasHadReward(player: Thing, spot: Spot): boolean {
  return flagValue(player, flagFor(spot)) === "done";
}

export function noteProgress(player: Thing, spot: Spot, progress: Progress): void {
  setFlag(player, `${flagFor(spot)}=${progress}`);
}
