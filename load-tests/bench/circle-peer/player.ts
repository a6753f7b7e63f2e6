import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** A mortal on either server. */
export interface Player {
  /** All that they have read. */
  lines(): string[];
  type(line: string): void;
  /** The room's name and the names of what they carry, as the game itself tells them. */
  takeStock(): Promise<string[]>;
}

export interface Server {
  join(name: string): Promise<Player>;
  stop(): Promise<void>;
}

/** Waits until `look` finds something. */
export async function until<Found>(what: string, look: () => Found | undefined): Promise<Found> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`It waited in vain for ${what}.`);
}

/** Lets some seconds pass by the server's clock. @returns the lines from `from` on, and what the prompter then says of the player. */
export async function pause(
  player: Player,
  seconds: number,
  from = player.lines().length,
): Promise<{ read: string[]; state: string; next: number }> {
  player.type(`pause ${seconds}`);
  return until("the prompter", () => {
    const read = player.lines().slice(from);
    const at = read.findIndex((line) => line.startsWith("STATE"));
    return at < 0
      ? undefined
      : { read: read.slice(0, at), state: `${read[at]}`, next: from + at + 1 };
  });
}
