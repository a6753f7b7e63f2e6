// Joins the server into a few files in dist/, since Node takes a second to load it file by file.
// A package in `dependencies` stays outside. Any other that the server imports is copied in.
import { posix } from "node:path";
import { build } from "rolldown";
import { CHUNK_GROUPS, chunkFile, refuseCycles } from "./bundle-chunks.js";
import { keepLicences } from "./bundle-licences.js";
import { keepPlaces } from "./bundle-places.js";
import { ROOT, readJson } from "./run.js";

const { bin, exports, dependencies } = readJson("package.json");

/** The files that are asked for by their path. One build makes them all, so they share one engine. */
const ENTRIES = [
  ...[bin.hearthwild, ...Object.values(exports)]
    .filter((path) => path.endsWith(".js"))
    .map((path) => posix.relative("dist", path).replace(/js$/, "ts")),
  "server/cli/games/import-modules.ts",
  "server/content/parse-worker.js",
  "server/storage/embedded/pglite-worker.js",
  // Tests change these in the built server.
  "migrations/index.ts",
  "server/storage/embedded/embedded-database.ts",
];

/** Only where CommonJS needs it. Rolldown would put it in a file that the protocol shares, which must run in a browser. */
const provideRequire = {
  name: "provide-require",
  renderChunk(code) {
    if (!code.includes("__commonJS") || !/\brequire\(/.test(code)) return null;
    const line =
      'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);';
    // No line moves, so the source map holds.
    return { code: `${line} ${code}`, map: null };
  },
};

await build({
  cwd: ROOT,
  platform: "node",
  input: Object.fromEntries(ENTRIES.map((path) => [path.replace(/\.[jt]s$/, ""), path])),
  preserveEntrySignatures: "allow-extension",
  external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  plugins: [keepPlaces, provideRequire, keepLicences, refuseCycles],
  // An import that is missing is only a warning to Rolldown.
  onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
  checks: { pluginTimings: false },
  output: {
    dir: "dist",
    chunkFileNames: chunkFile,
    codeSplitting: { includeDependenciesRecursively: false, groups: CHUNK_GROUPS },
    polyfillRequire: false,
    keepNames: true,
    minifyInternalExports: false,
    // Node keeps all the text that it loads in memory.
    comments: false,
    sourcemap: true,
    sourcemapExcludeSources: true,
  },
});
