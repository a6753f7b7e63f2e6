import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

// The build puts this file one folder deeper, under dist/.
export const PACKAGE_ROOT: string = resolve(
  import.meta.dirname,
  import.meta.url.endsWith(".ts") ? "../../.." : "../../../..",
);

export const VERSION: string = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"),
).version;
