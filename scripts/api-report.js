// Compares the public API with its report in docs/api/. With --update, rewrites the report and the world-file schema.
// Either way, it fails if an export has no doc comment, or a signature names a type that is not exported.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor } from "@microsoft/api-extractor";
import { apiFaults, extractorConfig } from "./api-extraction.js";
import { buildIfStale, CLI } from "./compile.js";
import { fail, ROOT, readJson } from "./run.js";

const isUpdate = process.argv.includes("--update");
buildIfStale();

const entryPoints = Object.entries(readJson("package.json").exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([subpath, file]) => ({
    name: subpath === "." ? "hearthwild" : subpath.slice(2),
    types: join(ROOT, file.replace(/js$/, "d.ts")),
  }));

const configs = entryPoints.map((entry) => extractorConfig(ROOT, entry, join(ROOT, "docs/api")));
const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: entryPoints.map(({ types }) => types),
});
const changed = configs.filter((config) => {
  const messageCallback = (message) => {
    message.handled = message.logLevel !== "error";
  };
  return Extractor.invoke(config, { compilerState, localBuild: isUpdate, messageCallback })
    .apiReportChanged;
});

const schemaFile = join(ROOT, "docs/api/world.schema.json");
const schema = execFileSync(process.execPath, [CLI, "schema", "--game", "classic"]);

if (isUpdate) writeFileSync(schemaFile, schema);

const faults = apiFaults(ROOT, entryPoints);
if (faults.length > 0) fail(faults.join("\n"));
if (!isUpdate && (changed.length > 0 || !schema.equals(readFileSync(schemaFile))))
  fail(
    "The public API or the world-file schema has changed. If that is meant, run `npm run api` and commit what it writes.",
  );
