// Compares the public API with its report in docs/api/. With --update, rewrites the report, the world-file schema and the catalogue of messages.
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

// World files and translations depend on these as programs do on the types.
const printed = [
  ["world.schema.json", "schema", "classic"],
  ["messages.json", "messages", join(ROOT, "server/kits/test-support/every-kit")],
].map(([name, command, game]) => ({
  file: join(ROOT, "docs/api", name),
  bytes: execFileSync(process.execPath, [CLI, command, "--game", game]),
}));

if (isUpdate) for (const { file, bytes } of printed) writeFileSync(file, bytes);

const faults = apiFaults(ROOT, entryPoints);
if (faults.length > 0) fail(faults.join("\n"));
if (
  !isUpdate &&
  (changed.length > 0 || printed.some(({ file, bytes }) => !bytes.equals(readFileSync(file))))
)
  fail(
    "The public API, the world-file schema or a sentence has changed. If that is meant, run `npm run api` and commit what it writes.",
  );
