import { clearFlag, flagValue, setFlag, type Thing } from "hearthwild";
import { flagFor } from "./facts.ts";

export const POSTURES = ["sleeping", "resting", "sitting", "standing"] as const;
export type Posture = (typeof POSTURES)[number];

const POSTURE = flagFor("position");

export function postureOf(character: Thing): Posture {
  return POSTURES.find((posture) => posture === flagValue(character, POSTURE)) ?? "standing";
}

export function setPosture(character: Thing, posture: Posture): void {
  if (posture === "standing") clearFlag(character, POSTURE);
  else setFlag(character, `${POSTURE}=${posture}`);
}

export function isAwake(character: Thing): boolean {
  return postureOf(character) !== "sleeping";
}
