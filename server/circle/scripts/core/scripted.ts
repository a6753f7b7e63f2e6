import { defineBehavior, defineEvent, definitionsIn, reference, type Thing, z } from "hearthwild";
import { DgScripts, type Script } from "./definition.ts";

/** A Thing with scripts has been made. */
export const Made = defineEvent<{ readonly thing: Thing }>("circle.made");
/** A tick has come for a Thing with scripts, in an area that has a player in it. */
export const Pulsed = defineEvent<{ readonly thing: Thing }>("circle.pulsed");

export const Scripted = defineBehavior({
  name: "circle.scripts",
  summary: "Has DG scripts",
  wholeOnly: true,
  state: {
    scripts: z
      .array(reference(DgScripts.name, { farReaching: true }))
      .default([])
      .describe("Their keys, in order"),
  },
  created: ({ thing }) => thing.publish(Made, { thing }),
  tick: ({ thing }) => thing.publish(Pulsed, { thing }),
});

export function scriptKeysOf(thing: Thing): readonly string[] {
  return thing.find(Scripted)?.state.scripts ?? [];
}

export function scriptsOf(thing: Thing): [key: string, script: Script][] {
  return scriptKeysOf(thing).flatMap((key) => {
    const script = definitionsIn(thing.world, DgScripts).get(key);
    return script ? [[key, script]] : [];
  });
}

export function setScripts(thing: Thing, scripts: readonly string[]): void {
  (thing.find(Scripted) ?? thing.attach(Scripted)).update({ scripts });
}
