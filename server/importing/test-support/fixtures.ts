import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { readSources } from "../../content/read-sources.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { importCircle } from "../import-circle.ts";

export function fixturePath(name: "tba" | "circle3") {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** Imports a copy of a fixture, after any edits to its files. */
export async function imported(
  name: "tba" | "circle3",
  edits: Record<string, (text: string) => string | Buffer> = {},
  encoding = "utf-8",
  allowLosses = true,
) {
  const folder = await temporaryFolder();
  const [source, destination] = [join(folder, "world"), join(folder, "out")];
  await cp(fixturePath(name), source, { recursive: true });
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(source, file);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, edit(await readFile(path, "utf8").catch(() => "")));
  }
  const ledger = await importCircle({
    source,
    destination,
    encoding,
    allowLosses,
    stage: (_title, _files, work) => work(() => undefined),
  });
  const sources = await readSources(destination, 1_000_000, []);
  const yaml = Object.fromEntries(
    sources.map(({ file, text }) => [file.slice(destination.length + 1), text]),
  );
  return {
    ledger,
    yaml,
    read: (file: string) => parse(yaml[file] ?? ""),
    faults: ledger.faults.map(({ at, message }) =>
      `${at.file.slice(source.length + 1)}:${at.line}: ${message}`.replace(`${source}/`, ""),
    ),
  };
}
