/** A name that scripts are given. */
export interface ApiEntry {
  readonly name: string;
  /** What follows the name, such as `(text: string): void` or `: Thing`. */
  readonly signature: string;
  readonly doc?: string;
}

export interface ScriptApi {
  readonly globals: readonly ApiEntry[];
  readonly members: readonly ApiEntry[];
}

const ENTRY =
  /^(?: *\/\*\* (.*) \*\/\n)?(?: *\/\/.*\n)?(?:declare (?:const|function) | {2}(?:readonly )?)(\w+)([(:].*);$/gm;

/** Reads script.d.ts, so that completion cannot drift from it. */
export function readScriptApi(declarations: string): ScriptApi {
  const entriesIn = (text: string): ApiEntry[] =>
    [...text.matchAll(ENTRY)].map(([, doc, name = "", signature = ""]) => ({
      name,
      signature,
      doc,
    }));
  const thing = /^interface Thing \{[\s\S]*?^\}/m.exec(declarations)?.[0] ?? "";
  return { globals: entriesIn(declarations.replace(thing, "")), members: entriesIn(thing) };
}

/** What may follow the dot after `owner`, which is the code before it. A variable of the script's own may well be a Thing. */
export function membersAfter(owner: string, { globals, members }: ScriptApi): readonly ApiEntry[] {
  if (/\.contents\??\.?(\[[^\]]*\]|(at|find)\(.*\))$/.test(owner)) return members;
  const name = /(?<![\w$.])[a-z_$][\w$]*$/.exec(owner)?.[0];
  const global = globals.find((each) => each.name === name);
  return name && (!global || global.signature.startsWith(": Thing")) ? members : [];
}
