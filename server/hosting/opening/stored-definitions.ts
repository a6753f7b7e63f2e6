import type { Definitions } from "../../engine/compiler/definitions.ts";
import { isJsonObject } from "../../engine/core/json.ts";
import type { Store } from "../../engine/core/store.ts";
import { EditLayer, FileLayer } from "../../features/live-update/layers.ts";

export interface StoredDefinitions {
  /** The world files, as last applied. */
  readonly files: Definitions;
  /** Those, with builders' changes. */
  readonly authored: Definitions;
}

/** Reads the authored world without opening it, so nothing that is stored changes. */
export async function storedDefinitions(store: Store): Promise<StoredDefinitions> {
  const files = await store.listRecords(FileLayer.name);
  const edits = await store.listRecords(EditLayer.name);
  const layered = (rows: typeof files): Definitions => {
    const latest = new Map(rows.map(({ key, value }) => [key, value]));
    return new Map(
      [...latest].flatMap(([key, value]) => (isJsonObject(value) ? [[key, value]] : [])),
    );
  };
  return { files: layered(files), authored: layered([...files, ...edits]) };
}
