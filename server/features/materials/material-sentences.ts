import { defineSentences } from "../../engine/words/sentences.ts";
import { attributes, standardMaterials } from "./materials.ts";

export const makeSays = defineSentences("make", {
  material: "It is made of {material}.",
  looks: "It is {looks}.",
  partLooks: "Its {part} is {looks}.",
  round: "round",
  faded: "{thing} is no longer {look}.",
  worsened: "{thing} is now {look}.",
});

export const burnSays = defineSentences("burn", {
  what: "Burn what?",
  wont: "{thing} won't burn.",
  tooWet: "{thing} is too wet to burn.",
  noMore: "Fire can do no more to {thing}.",
  you: "You hold a flame to {thing}, and leave it {look}.",
  other: "{actor} holds a flame to {thing}, and leaves it {look}.",
});

export const materialNames = defineSentences("material", asTheyStand(standardMaterials));

export const colourNames = defineSentences("colour", asTheyStand(attributes.colour?.values));

function asTheyStand(byName: object = {}): Record<string, string> {
  return Object.fromEntries(Object.keys(byName).map((name) => [name, name]));
}
