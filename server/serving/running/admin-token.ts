import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { makeFolder, safeguard, saveWhole } from "../../storage/embedded/disk.ts";

export interface AdminToken {
  readonly value: string;
  /** Where it is kept, unless it was given or lasts only for this run. */
  readonly file?: string;
  /** Takes the same time however near the guess is. */
  readonly matches: (guess: string) => boolean;
}

/** The token that is given, else the one in the data folder, made at first use. With no folder, a new one. */
export async function loadAdminToken(
  dataDir: string | undefined,
  given?: string,
): Promise<AdminToken> {
  if (given || dataDir === undefined) return tokenOf(given || randomToken());

  await makeFolder(dataDir);
  const file = join(dataDir, "admin-token");
  let token = existsSync(file) ? (await readFile(file, "utf8")).trim() : "";
  // A file that was never synced can come back empty or full of NULs, which anyone could guess.
  if (/^\0*$/.test(token)) {
    token = randomToken();
    await saveWhole(file, `${token}\n`);
  } else await safeguard(file).catch(unlessLent);
  return { ...tokenOf(token), file };
}

/** A file that another user owns, or that is mounted read-only, is the operator's to look after. */
function unlessLent(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPERM" && error.code !== "EROFS") throw error;
}

function randomToken(): string {
  return randomBytes(24).toString("hex");
}

function tokenOf(value: string): AdminToken {
  const expected = digest(value);
  return { value, matches: (guess) => timingSafeEqual(digest(guess), expected) };
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
