import { posix } from "node:path";
import { Visitor } from "rolldown/utils";
import { fromRoot } from "./run.js";

/** Stands for the way up to dist/, until it is known which chunk a module is in. */
const TO_DIST = "__TO_DIST__";
const TO_PATH = 'process.getBuiltinModule("node:url").fileURLToPath';

/** Gives each of our modules the `import.meta` that it would have by itself in dist/, so that it finds the files beside it. */
export const keepPlaces = {
  name: "keep-places",
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: "import.meta" },
    handler(source, id) {
      const file = fromRoot(id).replace(/\.ts$/, ".js");
      const urlOf = (path) => `new URL(\`${TO_DIST}/${path}\`, import.meta.url)`;
      const meanings = {
        url: `${urlOf(file)}.href`,
        filename: `${TO_PATH}(${urlOf(file)})`,
        dirname: `${TO_PATH}(${urlOf(posix.dirname(file))})`,
      };
      let code = source;
      for (const { start, end, property } of usesOfMeta(
        this.parse(source, { lang: "ts" }),
      ).reverse()) {
        const meaning =
          meanings[property.name] ?? this.error(`import.meta.${property.name} cannot be bundled.`);
        code = code.slice(0, start) + meaning + code.slice(end);
      }
      // No line has moved, so the source map holds.
      return { code, map: null };
    },
  },
  renderChunk(code, { fileName }) {
    const way = posix.relative(posix.dirname(fileName), ".");
    return { code: code.replaceAll(TO_DIST, way), map: null };
  },
};

/** By the syntax tree, since a message to authors has the same words in a string. */
function usesOfMeta(program) {
  const uses = [];
  new Visitor({
    MemberExpression(node) {
      if (node.object.type === "MetaProperty" && node.object.meta.name === "import")
        uses.push(node);
    },
  }).visit(program);
  return uses;
}
