import { both, mergedBehaviors, mergedBindings, mergedParts } from "./config.ts";
import { type KindSpec, propertiesOf } from "./specs.ts";

/** One kind from two modules' definitions of it, as if the later inherited from the earlier. */
export function extendKind(under: KindSpec, over: KindSpec): KindSpec {
  return {
    ...under,
    ...over,
    attributes: { ...under.attributes, ...over.attributes },
    properties: { ...propertiesOf(under.properties), ...propertiesOf(over.properties) },
    behaviors: mergedBehaviors(under.behaviors, over.behaviors),
    parts: mergedParts(under.parts, over.parts),
    events: mergedBindings(under.events, over.events),
    traits: both(under.traits, over.traits),
    flags: both(under.flags, over.flags),
    contents: both(under.contents, over.contents),
    constraints: both(under.constraints, over.constraints),
    before: both(under.before, over.before),
    after: both(under.after, over.after),
  };
}
