import { ownValue } from "../../engine/core/json.ts";
import type { Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { conditionsOf } from "./harms.ts";
import { colourNames, makeSays, materialNames } from "./material-sentences.ts";

/** "It is made of wood. It is red, round and charred." */
export function describeMake(subject: Thing | Part): TextPiece {
  const [material, colour] = [materialOf(subject), attribute(subject, "colour")?.toString()];
  const looks: TextPiece[] = colour ? [ownValue(colourNames, colour)?.() ?? colour] : [];
  if (hasProperty(subject, "round")) looks.push(makeSays.round());
  looks.push(...conditionsOf(subject));
  const made =
    material && material !== "flesh" && makeSays.material({ material: nameOf(material) });
  if (looks.length === 0) return made || "";
  return [made ? [made, " "] : "", makeSays.looks({ looks: series(looks) })];
}

function nameOf(material: string): TextPiece {
  return (
    ownValue(materialNames, material)?.() ?? material.replace(/^.*\//, "").replaceAll("-", " ")
  );
}
