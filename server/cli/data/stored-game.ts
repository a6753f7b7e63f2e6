import { DamagedError, type Store } from "../../engine/core/store.ts";
import { GameOnRecord } from "../../hosting/opening/game-on-record.ts";

/** The game that last ran on this data. Undefined if none is noted, or the note is damaged. */
export async function storedGame(store: Store): Promise<string | undefined> {
  const stored = await store.readRecord(GameOnRecord.name, "name").catch((error: unknown) => {
    if (!(error instanceof DamagedError)) throw error;
  });
  return stored === undefined ? undefined : String(stored);
}
