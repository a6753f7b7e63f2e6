import { clearFlag, flagValue, setFlag, type Thing } from "hearthwild";
import { flagFor } from "./facts.ts";

export const POSTURES = ["sleeping", "resting", "sitting", "standing"] as const;
export type Posture = (typeof POSTURES)[number];

const POSTURE = flagFor("position");
const USUAL_POSTURE = flagFor("default-position");

export function postureOf(character: Thing): Posture {
  return postureIn(character, POSTURE);
}

/** The one that a mobile's `presence` was written for. */
export function usualPostureOf(character: Thing): Posture {
  return postureIn(character, USUAL_POSTURE);
}

/** It tells nobody. */
export function setPosture(character: Thing, posture: Posture): void {
  if (posture === postureOf(character)) return;
  if (posture === "standing") clearFlag(character, POSTURE);
  else setFlag(character, `${POSTURE}=${posture}`);
}

export function isAwake(character: Thing): boolean {
  return postureOf(character) !== "sleeping";
}

/** As world files write them. */
export function flagsForPostures(posture: Posture, usual: Posture): string[] {
  return Object.entries({ [POSTURE]: posture, [USUAL_POSTURE]: usual })
    .filter(([, value]) => value !== "standing")
    .map(([name, value]) => `${name}=${value}`);
}

function postureIn(character: Thing, flag: string): Posture {
  const value = flagValue(character, flag);
  return (value && POSTURES.find((posture) => posture === value)) || "standing";
}
