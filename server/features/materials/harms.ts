import { Thing } from "../../engine/core/thing.ts";
import { Altered } from "../../engine/core/thing-events.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import type { Part } from "../../engine/kinds/part.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { MaterialState } from "../../engine/kinds/value-groups.ts";
import { listOf } from "../../engine/text/english.ts";

/** What each harm to a material looks like, step by step. */
const STAGES = {
  burn: ["charred", "burnt black"],
  melt: ["softened", "melted out of shape"],
  rust: ["rusty", "badly rusted"],
  tarnish: ["tarnished", "crusted with tarnish"],
  crack: ["chipped", "cracked"],
  wet: ["soaked"],
} as const;

export type Harm = keyof typeof STAGES;

const HARMS = Object.keys(STAGES) as Harm[];

/** How far this one Thing's material has burnt, corroded and so on. It starts at 0. */
export function wearOf(subject: Thing | Part, harm: string): number {
  return Number(subject.read(MaterialState, harm) ?? 0);
}

export function setWear(subject: Thing | Part, harm: string, level: number): void {
  subject.write(MaterialState, harm, level || undefined);
}

/** Takes a harm one step further. @returns how it now looks, or undefined if it can get no worse. */
export function worsen(subject: Thing | Part, harm: Harm): string | undefined {
  const level = wearOf(subject, harm);
  const stage = STAGES[harm][level];
  if (stage === undefined) return undefined;
  setWear(subject, harm, level + 1);
  if (subject instanceof Thing) subject.publish(Altered, { thing: subject });
  return stage;
}

/** "charred", "rusty": how one Thing's material has fared. */
export function conditionsOf(subject: Thing | Part): string[] {
  const suffered = HARMS.filter((harm) => wearOf(subject, harm) > 0);
  return suffered.flatMap((harm) => STAGES[harm][wearOf(subject, harm) - 1] ?? []);
}

/** "It is made of wood. It is red, round and charred." */
export function describeMake(subject: Thing | Part): string {
  const material = materialOf(subject)?.replace(/^.*\//, "").replaceAll("-", " ");
  const colour = attribute(subject, "colour");
  const looks = colour === undefined ? [] : [String(colour)];
  if (hasProperty(subject, "round")) looks.push("round");
  looks.push(...conditionsOf(subject));
  const sentences = material && material !== "flesh" ? [`It is made of ${material}.`] : [];
  if (looks.length > 0) sentences.push(`It is ${listOf(looks)}.`);
  return sentences.join(" ");
}
