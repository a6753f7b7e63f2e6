import { defineBehavior } from "hearthwild";

/** A part that has a behavior answers to its plain name, so `look runes` finds a sword's, as in Circle. */
export const Detail = defineBehavior({
  name: "circle.detail",
  summary: "Is an object's extra description, which players can look at by its own keywords",
});
