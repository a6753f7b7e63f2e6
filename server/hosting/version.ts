import { readFileSync } from "node:fs";

// The build puts this file one folder deeper, under dist/.
const root = import.meta.url.endsWith(".ts") ? "../../" : "../../../";

export const VERSION: string = JSON.parse(
  readFileSync(new URL(`${root}package.json`, import.meta.url), "utf8"),
).version;
