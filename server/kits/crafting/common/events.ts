import { defineEvent, defineTrigger, type ItemHandling, type Trigger } from "hearthwild";

/** Someone has made an item by the `recipe` of this `area/key`. Tells the item and then the actor. */
export const Crafted = defineEvent<ItemHandling & { readonly recipe: string }>("crafted");

/** Someone has found an item by foraging. Tells the item and then the actor. */
export const Foraged = defineEvent<ItemHandling>("foraged");

export const triggers: readonly Trigger[] = [
  defineTrigger({
    name: "crafted",
    summary: "The actor has just made it by a recipe",
    listen: (on, fire) => on(Crafted, ({ actor, item }) => void fire(item, { actor, item })),
  }),
  defineTrigger({
    name: "foraged",
    summary: "The actor has just found it by foraging",
    listen: (on, fire) => on(Foraged, ({ actor, item }) => void fire(item, { actor, item })),
  }),
];
