import { directionIn, exitToward, keywordsOf, visibleTo, type Wrapper } from "hearthwild";
import { isImported } from "../numbers/zones.ts";

/** Circle describes a direction with an exit that leads nowhere, which is imported as scenery. */
export const lookAtViews: Wrapper = ({ world, actor, room, args }, next) => {
  const direction = directionIn(world, args);
  if (!direction || exitToward(room, direction) || !isImported(world)) return next();
  const view = visibleTo(actor, room.children).find(
    (thing) => thing.is("scenery") && keywordsOf(thing).includes(direction),
  );
  if (view) next({ args: `#${view.id}` });
  else next();
};
