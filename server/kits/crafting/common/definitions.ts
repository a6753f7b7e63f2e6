import { bindingCondition } from "hearthwild";

/** An `if` without `chance`, which a player could roll again and again, and without what only events have. */
export const condition = bindingCondition.omit({
  chance: true,
  item: true,
  direction: true,
  says: true,
});
