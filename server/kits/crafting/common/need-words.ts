import {
  asList,
  defineSentences,
  materialLabel,
  nameFor,
  nameOfKind,
  series,
  type TextPiece,
  type Thing,
  type World,
} from "hearthwild";
import type { Need } from "./need.ts";

export const needSays = defineSentences("crafting.need", {
  anything: "something",
  material: "{thing} made of {materials}",
  quality: "{thing} that is {qualities}",
  count: "{thing} (×{count})",
});

/** "a pole", "something made of flint or iron", "a pelt that is supple (×2)". */
export function wordsFor(world: World, need: Need, count = 1): TextPiece {
  const thing = need.called ?? describe(world, need);
  return count > 1 ? needSays.count({ thing, count }) : thing;
}

/** Names Things in words that outlast them: "a stick (×2) and a flint". */
export function tallyOf(viewer: Thing, things: readonly Thing[]): TextPiece {
  const counts = new Map<string, number>();
  for (const name of things.map((thing) => nameFor(viewer, thing)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return series([...counts].map(([called, count]) => wordsFor(viewer.world, { called }, count)));
}

function describe(world: World, { kind, material, property, tag }: Need): TextPiece {
  const names = asList(kind).map((each) => nameOfKind(world, each));
  const materials = asList(material).map(materialLabel);
  const qualities = [...asList(property), ...asList(tag)].map((each) => each.replaceAll("-", " "));
  let thing: TextPiece = names.length > 0 ? series(names, "or") : needSays.anything();
  if (materials.length > 0)
    thing = needSays.material({ thing, materials: series(materials, "or") });
  return qualities.length > 0 ? needSays.quality({ thing, qualities: series(qualities) }) : thing;
}
