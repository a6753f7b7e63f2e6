import { resolve } from "node:path";

export function embeddedFolder(dataDir: string): string {
  return resolve(dataDir, "database");
}
