import type { Editor } from "../../state/editor.ts";
import { parseKey } from "../../values/keys.ts";
import type { FindReferences } from "./yaml-help.ts";

/** Asks the server what a definition may name. Offline, there is nothing to suggest. */
export function referencesFor({ api }: Editor, key: string): FindReferences {
  return async (place, text) => {
    const ask = {
      area: parseKey(key).area,
      type: place.hint("refersTo") ?? "",
      text,
      isConcrete: place.hint("concrete"),
    };
    const answer = await api.call("choices", ask).catch(() => undefined);
    return (answer?.choices ?? []).map(({ reference, name }) => ({
      label: reference,
      detail: name === reference ? undefined : name,
    }));
  };
}
