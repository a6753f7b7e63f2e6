import { ownValue } from "../../engine/core/json.ts";
import { Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { materialOf } from "../../engine/kinds/material.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { conditionsOf } from "./harms.ts";
import { colourNames, makeSays, materialNames } from "./material-sentences.ts";

import { piecesOf } from "./pieces.ts";

/** "It is made of wood. It is red, round and charred. Its hinge is rusty." */
export function describeMake(subject: Thing | Part): TextPiece {
  const parts =
    subject instanceof Part ? [] : piecesOf(subject).filter((piece) => piece instanceof Part);
  const sentences = [madeOf(subject, parts), looksOf(subject), ...parts.map(harmsOnPart)];
  return sentences
    .filter((sentence) => sentence !== undefined)
    .map((sentence, index) => (index > 0 ? [" ", sentence] : sentence));
}

/**
 * What players call a material, in the game's language: "tarred hide" for `yard/tarred-hide`.
 *
 * @example
 * ```ts
 * actor.tell(text`It feels like ${materialLabel(materialOf(thing) ?? "stone")}.`);
 * ```
 */
export function materialLabel(material: string): TextPiece {
  return (
    ownValue(materialNames, material)?.() ?? material.replace(/^.*\//, "").replaceAll("-", " ")
  );
}

/** What has no material of its own is made of those of its parts. */
function madeOf(subject: Thing | Part, parts: readonly Part[]): TextPiece | undefined {
  const all = materialOf(subject) === undefined ? parts : [subject];
  const materials = [...new Set(all.flatMap((piece) => materialOf(piece) ?? []))];
  const shown = materials.filter((material) => material !== "flesh").map(materialLabel);
  return shown.length > 0 ? makeSays.material({ material: series(shown) }) : undefined;
}

function looksOf(subject: Thing | Part): TextPiece | undefined {
  const colour = attribute(subject, "colour")?.toString();
  const looks: TextPiece[] = colour ? [ownValue(colourNames, colour)?.() ?? colour] : [];
  if (hasProperty(subject, "round")) looks.push(makeSays.round());
  looks.push(...conditionsOf(subject));
  return looks.length > 0 ? makeSays.looks({ looks: series(looks) }) : undefined;
}

function harmsOnPart(part: Part): TextPiece | undefined {
  const looks = conditionsOf(part);
  return looks.length > 0
    ? makeSays.partLooks({ part: part.label, looks: series(looks) })
    : undefined;
}
