import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFolder } from "./bundle-chunks.js";

/** Writes out the licence of each package that is copied into the bundle, as those licences ask. */
export const keepLicences = {
  name: "keep-licences",
  generateBundle(_options, files) {
    const modules = Object.values(files).flatMap((file) => file.moduleIds ?? []);
    const folders = [...new Set(modules.map(packageFolder))].filter(Boolean).sort();
    const source = folders.map(licenceOf).join("\n");
    this.emitFile({ type: "asset", fileName: "chunks/LICENSES.md", source });
  },
};

function licenceOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`# ${name} ${version} (${license})\n`, ...texts.map(read)].join("\n");
}
