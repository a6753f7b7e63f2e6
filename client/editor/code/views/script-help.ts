import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import declarations from "../../../../script.d.ts?raw";
import { type ApiEntry, membersAfter, readScriptApi } from "../script/script-api.ts";

const API = readScriptApi(declarations);

/** The names that may stand at an offset, whose line starts with `before`. */
function entriesAfter(before: string): readonly ApiEntry[] {
  const owner = /^(.*?)\??\.$/.exec(before)?.[1];
  return owner === undefined ? API.globals : membersAfter(owner, API);
}

export function completeScript(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\w$]*/);
  if (!word) return null;
  const before = context.state.sliceDoc(context.state.doc.lineAt(word.from).from, word.from);
  if (word.text === "" && !before.endsWith(".") && !context.explicit) return null;
  return { from: word.from, options: entriesAfter(before).map(completionOf), validFor: /^[\w$]+$/ };
}

function completionOf({ name, signature, doc }: ApiEntry): Completion {
  const detail = signature.startsWith("(")
    ? signature.replace(/\): [^)]*$/, ")").replace(/: [^,)]+/g, "")
    : undefined;
  return { label: name, detail, info: doc?.replaceAll("`", ""), boost: 1 };
}

export function describeName(before: string, name: string): string | undefined {
  const entry = entriesAfter(before).find((each) => each.name === name);
  return entry && `${name}${entry.signature}\n${entry.doc?.replaceAll("`", "") ?? ""}`.trim();
}
