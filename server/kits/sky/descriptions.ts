import { defineBehavior, type Thing, wording } from "hearthwild";
import { holding, passages } from "./passages.ts";

const text = wording(10_000);

export const Descriptions = defineBehavior({
  name: "hearthwild.descriptions",
  summary: "Its description follows the hour, the season, the weather or any other circumstance",
  wholeOnly: true,
  state: {
    instead: passages(text).describe("The first that holds is read in place of its description"),
    also: passages(text).describe("Each that holds is read after that"),
  },
});

export function descriptionNow(viewer: Thing, thing: Thing): string | undefined {
  const state = thing.find(Descriptions)?.state;
  if (!state) return undefined;
  const [instead] = holding(state.instead, thing, viewer);
  const also = holding(state.also, thing, viewer).map(({ text }) => text);
  if (!instead && also.length === 0) return undefined;
  return [instead?.text ?? thing.description, ...also]
    .map((passage) => passage.trim())
    .filter(Boolean)
    .join(" ");
}
