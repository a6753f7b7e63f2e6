import { type Changes, DamagedError, type Store } from "../../engine/core/store.ts";

// Stored from before an upgrade's first commit until after its last, so it marks data that may be half upgraded.

const NOTE = { collection: "upgrade", key: "begun" };
const NOTHING: Changes = { things: [], destroyedThings: [], records: [], deletedRecords: [] };

export interface UpgradeNote {
  /** The name of the backup from before it. */
  readonly backup: string;
  /** The format that it was to reach. */
  readonly format: number;
  /** The game time when it began, which stands still until it is over. */
  readonly tick: number;
}

export async function upgradeBegun(store: Store): Promise<UpgradeNote | undefined> {
  try {
    return (await store.readRecord(NOTE.collection, NOTE.key)) as UpgradeNote | undefined;
  } catch (error) {
    // That costs only another backup.
    if (error instanceof DamagedError) return undefined;
    throw error;
  }
}

export function noteUpgrade(store: Store, note: UpgradeNote): Promise<void> {
  return store.commit({ ...NOTHING, records: [{ ...NOTE, value: { ...note } }] });
}

/** Never rejects: a note means nothing once its format is reached, and the next start tries again. */
export function forgetUpgrade(store: Store): Promise<void> {
  return store.commit({ ...NOTHING, deletedRecords: [NOTE] }).catch(() => undefined);
}
