import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { makeFolder, safeguard, saveWhole } from "../../storage/embedded/disk.ts";

export interface AdminToken {
  /** Where the operator finds it. */
  readonly source: string;
  /** Takes the same time however near the guess is. */
  readonly matches: (guess: string) => boolean;
}

/** The token that the environment gives, else the one in the data folder, made at first use. */
export async function loadAdminToken(dataDir: string, env: NodeJS.ProcessEnv): Promise<AdminToken> {
  const given = env.HEARTHWILD_ADMIN_TOKEN?.trim();
  if (given) return { source: "HEARTHWILD_ADMIN_TOKEN", matches: matcherOf(given) };

  await makeFolder(dataDir);
  const file = join(dataDir, "admin-token");
  let token = existsSync(file) ? (await readFile(file, "utf8")).trim() : "";
  // A file that was never synced can come back empty or full of NULs, which anyone could guess.
  if (/^\0*$/.test(token)) {
    token = randomBytes(24).toString("hex");
    await saveWhole(file, `${token}\n`);
  } else await safeguard(file).catch(unlessLent);
  return { source: file, matches: matcherOf(token) };
}

/** A file that another user owns, or that is mounted read-only, is the operator's to look after. */
function unlessLent(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPERM" && error.code !== "EROFS") throw error;
}

function matcherOf(token: string): AdminToken["matches"] {
  const expected = digest(token);
  return (guess) => timingSafeEqual(digest(guess), expected);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
