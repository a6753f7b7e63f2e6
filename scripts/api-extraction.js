import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

/** In a declaration file, a line that starts an export or a method. A property may go without a comment. */
const NEEDS_COMMENT = /^(\S|\s+(static )?\w+\??[(<])/;

/** The settings that write the report `name` on one declaration file of the package in `root`. */
export function extractorConfig(root, { name, types }, reportFolder) {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  const warn = { logLevel: "warning" };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder,
        reportTempFolder: cache(root),
      },
      messages: {
        extractorMessageReporting: { "ae-undocumented": warn, "ae-forgotten-export": warn },
      },
    },
  });
}

/**
 * A sentence for each export or method with no doc comment, and for each type that a signature names
 * and no entry point exports. All are read as one, since one may name a type that another exports.
 */
export function apiFaults(root, entryPoints) {
  const types = join(cache(root), "all.d.mts");
  const exportAll = (entry) =>
    `export * from ${JSON.stringify(entry.types.replace(/d\.ts$/, "js"))};`;
  mkdirSync(cache(root), { recursive: true });
  writeFileSync(types, entryPoints.map(exportAll).join("\n"));

  const faults = [];
  const messageCallback = (message) => {
    const { messageId, text, sourceFilePath, sourceFileLine } = message;
    message.handled = message.logLevel !== "error";
    if (messageId !== "ae-undocumented" && messageId !== "ae-forgotten-export") return;
    const line = readFileSync(sourceFilePath, "utf8").split("\n")[sourceFileLine - 1];
    const name = /"(.+?)"/.exec(text)[1];
    if (messageId === "ae-forgotten-export")
      faults.push(
        `No entry point exports "${name}". ${sourceFilePath} names it in: ${line.trim()}`,
      );
    else if (NEEDS_COMMENT.test(line))
      faults.push(`"${name}" has no doc comment, in ${sourceFilePath}`);
  };
  const config = extractorConfig(root, { name: "all", types }, cache(root));
  Extractor.invoke(config, { localBuild: true, messageCallback });
  return faults;
}

function cache(root) {
  return join(root, "node_modules/.cache/api");
}
