import { definitionsIn, entriesFor, nameIn, type Thing, type World } from "hearthwild";
import { type Script, scriptOf } from "./script.ts";
import { type Social, Socials } from "./social.ts";

// An imported world has hundreds, so neither is worked out again until the definitions change.
const named = new WeakMap<ReadonlyMap<string, Social>, ReadonlyMap<string, Social>>();
const scripts = new WeakMap<Social, Script>();

/** By name, which is the key without its area. Given an actor, it leaves out those of the drafts that they are not in. */
export function writtenSocials(world: World, actor?: Thing): ReadonlyMap<string, Social> {
  const written = actor ? entriesFor(actor, Socials) : definitionsIn(world, Socials);
  const byName =
    named.get(written) ??
    new Map([...written].map(([id, social]) => [nameIn(id).toLowerCase(), social]));
  named.set(written, byName);
  return byName;
}

/** The world's social of this name, or else the one that may be shortened to it. */
export function writtenFor(actor: Thing, verb: string): [name: string, script: Script] | undefined {
  const written = writtenSocials(actor.world, actor);
  const isShortenedSo = ([name, { shortest }]: [string, Social]): boolean =>
    shortest !== undefined && name.startsWith(verb) && verb.startsWith(shortest);
  const name = written.has(verb) ? verb : [...written].find(isShortenedSo)?.[0];
  const social = name === undefined ? undefined : written.get(name);
  if (name === undefined || !social) return undefined;
  const script = scripts.get(social) ?? scriptOf(name, social);
  scripts.set(social, script);
  return [name, script];
}
