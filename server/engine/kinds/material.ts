import type { Layered } from "../core/template.ts";
import { MaterialState } from "./sections.ts";

/** A part with no material of its own is made of what its whole is made of. */
export function materialOf(subject: Layered): string | undefined {
  const name = subject.read(MaterialState, "name");
  return name === undefined ? subject.whole && materialOf(subject.whole) : String(name);
}

/** How far this one Thing's material has burnt, corroded and so on. It starts at 0. */
export function wearOf(subject: Layered, harm: string): number {
  return Number(subject.read(MaterialState, harm) ?? 0);
}

export function setWear(subject: Layered, harm: string, level: number): void {
  subject.write(MaterialState, harm, level || undefined);
}
