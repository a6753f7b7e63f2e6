import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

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

  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, "admin-token");
  let token = existsSync(file) ? (await readFile(file, "utf8")).trim() : "";
  // A kill at the wrong moment leaves an empty file, which must not make "" the token.
  if (token === "") {
    token = randomBytes(24).toString("hex");
    await rm(file, { force: true });
    await writeFile(file, `${token}\n`, { mode: 0o600 });
  }
  return { source: file, matches: matcherOf(token) };
}

function matcherOf(token: string): AdminToken["matches"] {
  const expected = digest(token);
  return (guess) => timingSafeEqual(digest(guess), expected);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
