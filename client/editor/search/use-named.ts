import { useState } from "preact/hooks";
import type { Choice } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { referenceFrom } from "../values/keys.ts";

/** What a reference in the open area names, and a way to say so before the server has answered. */
export function useNamed(
  type: string,
  reference: string,
): [named: Choice | undefined, remember: (choice: Choice) => void] {
  const editor = useEditor();
  const area = editor.feed.area.value?.key ?? "";
  const [remembered, remember] = useState<Choice>();
  const local = referenceFrom(area, reference);
  const key = `${type}:${area}/${local}`;
  const own = editor.saved(key);
  // A kind with no name of its own inherits one.
  const isKnown = own && (type !== "kind" || own.name !== undefined);
  const ask = area && reference && !isKnown ? { area, type, references: [reference] } : undefined;
  const { answer, isPending } = useCall("named", ask);
  const [named] = isPending ? [] : Object.values(answer?.choices ?? {});
  if (named) return [named, remember];
  if (own) return [{ key, reference, name: titleOf(key, own), mayEdit: true }, remember];
  if (!isPending) return [undefined, remember];
  return [remembered?.reference === reference ? remembered : undefined, remember];
}
