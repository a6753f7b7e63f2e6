// How the bundle is cut into files. A stack trace shows their names, so each is named for what it holds.
import { fromRoot } from "./run.js";

/** These do no I/O, and are always needed whole. */
const WHOLE = ["protocol", "engine", "features", "staff"];

/** The folder of the installed package that holds a module, if one does. */
export function packageFolder(id) {
  return /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
}

export const CHUNK_GROUPS = [
  { name: partOf, test: (id) => Boolean(packageFolder(id)) || WHOLE.includes(partOf(id)) },
  // The other floors are cut further by what imports them, so that `import()` stays lazy.
  { name: partOf, test: (id) => !id.startsWith("\0"), entriesAware: true },
];

export function chunkFile({ moduleIds }) {
  const last = moduleIds.at(-1);
  return `chunks/${last && !last.startsWith("\0") ? partOf(last) : "[name]"}.js`;
}

/** A module's package, or its floor. */
function partOf(id) {
  const folder = packageFolder(id);
  if (folder) return folder.replace(/^.*node_modules[\\/]@?/, "").replace(/[\\/]/, "-");
  const [top, floor] = fromRoot(id).split("/");
  if (top === "shared") return "protocol";
  return top === "server" ? floor.replace(/\.ts$/, "") : top;
}

/** Chunks that import each other could run in the wrong order, and fail only in the built server. */
export const refuseCycles = {
  name: "refuse-cycles",
  generateBundle(_options, files) {
    for (const [name, { imports = [] }] of Object.entries(files)) {
      const reached = new Set(imports);
      for (const file of reached) for (const next of files[file]?.imports ?? []) reached.add(next);
      if (reached.has(name)) this.error(`The chunk ${name} imports itself, by way of others.`);
    }
  },
};
