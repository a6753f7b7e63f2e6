import type { Edit } from "../../../shared/editor/saving.ts";
import type { Value } from "../../../shared/editor/values.ts";
import type { WayOut } from "../../../shared/editor/viewing.ts";
import { isMap, withValueAt } from "../values/paths.ts";
import type { Editor } from "./editor.ts";

/** Removes a passage from both its rooms, as one step to undo. If it fails, the builder has been told why. */
export function unlink(editor: Editor, { spots }: WayOut): Promise<boolean> {
  return editor.saver.tryOrTell(async () => {
    const edits = new Map<string, Edit>();
    for (const { key, path } of spots) {
      const before = editor.saved(key) ?? (await editor.api.call("read", { key })).value;
      const room = edits.get(key)?.after ?? before;
      if (room) edits.set(key, { key, before, after: tidied(withValueAt(room, path, undefined)) });
    }
    if (edits.size > 0) await editor.saver.apply([...edits.values()]);
    editor.notices.confirm("The exit is removed.");
  });
}

function tidied(room: Value): Value {
  const isBare = isMap(room.exits) && Object.keys(room.exits).length === 0;
  return isBare ? withValueAt(room, ["exits"], undefined) : room;
}
