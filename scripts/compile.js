import { createHash } from "node:crypto";
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, step, tool } from "./run.js";

const SOURCE_FOLDERS = ["shared", "server", "migrations", "games", "client", "scripts"];
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json"];
const NOT_SOURCE = /^(\..*|node_modules|test-support|.*\.test\.ts)$/;
/** World files, and the game that `init` copies. */
const NOT_COMPILED = /^(server|games)[\\/].*(\.ya?ml$|[\\/]template[\\/])/i;
const SCHEMA = "docs/api/world.schema.json";
/** Written last, so that a build which was cut short is made again. */
const STAMP = join(ROOT, "dist", ".fingerprint");

export const CLI = join(ROOT, readJson("package.json").bin.hearthwild);

export function build() {
  const files = sourceFiles();
  const stamp = fingerprint(files);
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  step("Building the types", tool("typescript", "--emitDeclarationOnly"));
  step("Building the server", [process.execPath, "scripts/bundle.js"]);
  chmodSync(CLI, 0o755);
  for (const file of files.filter((path) => NOT_COMPILED.test(path)))
    cpSync(join(ROOT, file), join(ROOT, "dist", file));
  // Users' editors look for it at the top of the package.
  cpSync(join(ROOT, SCHEMA), join(ROOT, "world.schema.json"));
  buildPage();
  writeFileSync(STAMP, stamp);
}

export function buildPage() {
  step("Building the page", tool("vite", "build", "client", "--logLevel=warn"));
}

export function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== fingerprint(sourceFiles())) build();
}

function sourceFiles() {
  return SOURCE_FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap(filesUnder);
}

function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : [path];
    });
}

/** By content, not by date: a deleted file or a switched branch counts as a change too. */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, SCHEMA, ...files])
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}
