// The yardstick of a first start: prints the milliseconds that `yaml` takes for a folder's files, on one thread.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";

const [folder = ""] = process.argv.slice(2);
const started = performance.now();
for (const name of readdirSync(folder)) {
  const text = readFileSync(join(folder, name), "utf8");
  // The package's check of keys takes quadratic time, which would flatter the server.
  for (const document of parseAllDocuments(text, { uniqueKeys: false })) document.toJS();
}
console.log(performance.now() - started);
