import { Player, type Thing } from "hearthwild";
import { noteFlag } from "../core/deal.ts";
import { scriptNumbered } from "../core/definition.ts";
import type { Run } from "../core/run.ts";
import { scriptKeysOf, scriptsOf, setScripts } from "../core/scripted.ts";
import { findCharacter, findObject, hereOf, thingWithId, uidOf } from "../core/targets.ts";
import {
  deleteVariable,
  deleteVariables,
  flagOfVariable,
  NO_CONTEXT,
  setVariable,
  variableOf,
} from "../core/variables.ts";
import { fillIn } from "../fields/fill-in.ts";
import { evaluate } from "../language/expression.ts";
import { isNumber, splitWord, toInteger } from "../language/values.ts";

/** It is given the first word after its own, and the rest. */
type Statement = (run: Run, first: string, rest: string) => void;

const MOST_SCRIPTS = 50;

/** The lines that work on variables and scripts, and not on the world. */
export const STATEMENTS: ReadonlyMap<string, Statement> = new Map(
  Object.entries<Statement>({
    nop: () => {},
    set: setLocal,
    eval: (run, name, expression) => setLocal(run, name, valueOfExpression(run, expression)),
    unset(run, name) {
      if (!deleteVariable(run.self, name, run.progress.context))
        run.locals.delete(name.toLowerCase());
    },
    extract(run, name, rest) {
      const [place, words] = splitWord(rest);
      const word = words.toLowerCase().split(/\s+/)[toInteger(place) - 1];
      if (toInteger(place) > 0) setLocal(run, name, word ?? "");
    },
    dg_letter(run, name, rest) {
      const [place, word] = splitWord(rest);
      const letter = word[toInteger(place) - 1];
      if (letter) setLocal(run, name, letter);
    },
    return(run, value) {
      run.result = toInteger(value);
    },
    context(run, value) {
      run.progress.context = isNumber(value) ? BigInt(value).toString().slice(0, 40) : NO_CONTEXT;
    },
    global(run, name) {
      if (store(run, run.self, name)) run.locals.delete(name.toLowerCase());
    },
    remote: onThing(store),
    rdelete: onThing((run, thing, name) => {
      if (name === "*" || name === "all") deleteVariables(thing);
      else deleteVariable(thing, name, run.progress.context);
    }),
    makeuid,
    attach: onThing(attach),
    detach: onThing(detach),
  }),
);

export function valueOfExpression(run: Run, expression: string): string {
  return evaluate(expression, (text) => fillIn(run, text));
}

function setLocal(run: Run, name: string, value: string): void {
  run.locals.set(name.toLowerCase(), value);
}

// Not for players, but for builders.
function onThing(act: (run: Run, thing: Thing, word: string) => void): Statement {
  return (run, word, id) => {
    const thing = thingWithId(run, valueOfExpression(run, id));
    if (thing) act(run, thing, word);
    else run.complain("Nothing in the world has that id.");
  };
}

// Not for players, but for builders.
function store(run: Run, thing: Thing, name: string): boolean | undefined {
  const { context } = run.progress;
  const value = run.locals.get(name.toLowerCase()) ?? variableOf(run.self, name, context);
  if (value === undefined) return run.complain(`The variable "${name}" has not been set.`);
  const isStored = setVariable(thing, name, value, thing.has(Player) ? NO_CONTEXT : context);
  if (isStored && thing.has(Player)) noteFlag(run, thing, flagOfVariable(name));
  return isStored || run.complain(`There is no room for another variable on ${thing.name}.`);
}

function makeuid(run: Run, name: string, rest: string): void {
  const [sort, target] = splitWord(rest.toLowerCase());
  const find = (): Thing | undefined => {
    if ("mob".startsWith(sort)) return findCharacter(run, target);
    if ("obj".startsWith(sort)) return findObject(run, target);
    return "room".startsWith(sort) ? hereOf(run) : undefined;
  };
  const thing = isNumber(sort) ? thingWithId(run, sort) : find();
  if (thing) setLocal(run, name, uidOf(thing));
}

// Not for players, but for builders.
function attach(run: Run, thing: Thing, vnum: string): void {
  const key = scriptNumbered(run.world, toInteger(vnum));
  const attached = scriptKeysOf(thing);
  if (!key) run.complain(`There is no script ${vnum}.`);
  else if (thing.has(Player)) run.complain("A player cannot have a script.");
  else if (!attached.includes(key) && attached.length < MOST_SCRIPTS)
    setScripts(thing, [...attached, key]);
}

/** By vnum, by the start of a word in its name, or `all`. */
function detach(run: Run, thing: Thing, which: string): void {
  const word = which.toLowerCase();
  const key = isNumber(word)
    ? scriptNumbered(run.world, toInteger(word))
    : scriptsOf(thing).find(([, { name }]) => ` ${name}`.toLowerCase().includes(` ${word}`))?.[0];
  const kept = word === "all" ? [] : scriptKeysOf(thing).filter((each) => each !== key);
  if (kept.length < scriptKeysOf(thing).length) setScripts(thing, kept);
}
