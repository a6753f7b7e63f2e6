import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Ask } from "../../../shared/editor/calls.ts";
import type { Inherited } from "../../../shared/editor/inheriting.ts";
import type { Path } from "../../../shared/editor/values.ts";
import { useEditor } from "../state/editor.ts";
import { useCall } from "../state/use-call.ts";
import { basesAlong } from "../values/bases.ts";
import { idOf } from "./field-registry.ts";

/** What a definition inherits, or the placement, part, exit or door at `path` in it. Hand it to `Fields`. */
export function useInherited(definition: string, path: Path = []): Inherited | undefined {
  const editor = useEditor();
  // As text, it is the same until the builder changes what it is built on.
  const question = useMemo(
    () =>
      computed(() =>
        JSON.stringify({ key: definition, ...basesAlong(editor.shown(definition), path) }),
      ),
    [editor, idOf(definition, path)],
  );
  const ask: Ask<"inherited"> = JSON.parse(question.value);
  return useCall("inherited", ask).answer?.inherited;
}
