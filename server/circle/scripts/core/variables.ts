import { clearFlag, flagsOf, flagValue, setFlag, type Thing } from "hearthwild";

// The variables that outlive a run are flags, such as `dg/found_key=1`. So a binding can test them,
// staff can see and mend them, and they are put back after a draft or by `@restore`.

const PREFIX = "dg/";
const LONGEST_FLAG = 500;
const LONGEST_NAME = 100;
const MOST_VARIABLES = 2000;
export const NO_CONTEXT = "0";

/** The one of this context, or else the one that has none. */
export function variableOf(thing: Thing, name: string, context = NO_CONTEXT): string | undefined {
  return flagValue(thing, flagOfVariable(name, context)) ?? flagValue(thing, flagOfVariable(name));
}

/** One that has no context serves every context, and is changed for all. @returns false if the Thing has too many. */
export function setVariable(
  thing: Thing,
  name: string,
  value: string,
  context = NO_CONTEXT,
): boolean {
  const known = flagInUse(thing, name, context);
  if (!known && flagsOf(thing).length >= MOST_VARIABLES) return false;
  const flag = known ?? flagOfVariable(name, context);
  setFlag(thing, `${flag}=${value.replace(/\s/g, " ")}`.slice(0, LONGEST_FLAG));
  return true;
}

/** @returns whether there was one. */
export function deleteVariable(thing: Thing, name: string, context = NO_CONTEXT): boolean {
  const flag = flagInUse(thing, name, context);
  if (flag) clearFlag(thing, flag);
  return flag !== undefined;
}

export function deleteVariables(thing: Thing): void {
  for (const flag of flagsOf(thing)) if (flag.startsWith(PREFIX)) clearFlag(thing, flag);
}

/** A variable that is just a character's name follows their rename, and ends with their erasure. */
export function renameInVariables(
  thing: Thing,
  formerNames: readonly string[],
  name?: string,
): void {
  for (const written of flagsOf(thing).filter((each) => each.startsWith(PREFIX))) {
    const [flag = ""] = written.split("=");
    if (!formerNames.includes(flagValue(thing, flag) ?? "")) continue;
    if (name === undefined) clearFlag(thing, flag);
    else setFlag(thing, `${flag}=${name}`);
  }
}

function flagInUse(thing: Thing, name: string, context: string): string | undefined {
  const flags = [flagOfVariable(name, context), flagOfVariable(name)];
  return flags.find((each) => flagValue(thing, each) !== undefined);
}

/** A name may hold any character, and a flag's may not. */
export function flagOfVariable(name: string, context = NO_CONTEXT): string {
  const spelt = name.toLowerCase().replace(/[^\w-]/g, (odd) => `.${odd.charCodeAt(0)}`);
  const suffix = context === NO_CONTEXT ? "" : `..${context}`;
  return PREFIX + (spelt.slice(0, LONGEST_NAME) || ".") + suffix;
}
