import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const GAME = fileURLToPath(new URL("./post-office", import.meta.url));

/** A game with routes, a job and hooks, which keeps its log and its switches in this folder. */
export function postOffice(folder: string) {
  return {
    options: { flags: ["--game", GAME], env: { POST_OFFICE: folder } },
    log: async () => (await readFile(join(folder, "log"), "utf8")).trim().split("\n"),
    set: (name: "hang" | "fail" | "broken") => writeFile(join(folder, name), ""),
    clear: (name: "hang" | "fail" | "broken") => rm(join(folder, name)),
  };
}
