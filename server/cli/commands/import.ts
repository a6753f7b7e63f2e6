import { basename, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { counted } from "../../engine/words/english.ts";
import type { ImportOptions } from "../../importing/import-circle.ts";
import { COLOUR_SIGNS } from "../../importing/read/colour-codes.ts";
import { asArgument, print, tellOperator } from "../output/print.ts";
import { withProgressBar } from "../output/progress-bar.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("turn another MUD's world into world files")
    .command("circle")
    .description("import the world of CircleMUD 3, tbaMUD or a fork")
    .argument("<src>", "its lib/world folder")
    .argument("<dest>", "a folder for the world files, empty or absent")
    .option("--encoding <name>", "that of its files, such as latin1", knownEncoding, "utf-8")
    .addOption(
      new Option(
        "--colour-sign <sign>",
        "what starts its colour codes, if that is not found out",
      ).choices(COLOUR_SIGNS),
    )
    .option("--allow-losses", "go on even if most records of some type cannot be read")
    .action(circle);
}

async function circle(
  source: string,
  destination: string,
  options: Pick<ImportOptions, "encoding" | "colourSign" | "allowLosses">,
): Promise<void> {
  const { importCircle, REPORT_FILE } = await import("../../importing/import-circle.ts");
  const { PROCEDURES_FILE } = await import("../../importing/convert/procedures.ts");
  const ledger = await importCircle({
    source,
    destination,
    ...options,
    stage(title, files, work) {
      tellOperator(`${title} ${counted(files, "file")}.`);
      return withProgressBar(title, files, work);
    },
  });
  for (const line of ledger.summary()) print(line);
  print(
    `\n${join(destination, PROCEDURES_FILE)} says what has each special procedure. You can edit it.`,
  );
  print(`${join(destination, REPORT_FILE)} gives the file and line of all that was not converted.`);
  print("The world keeps its own licence. To play it:");
  print(`  ${startCommand(destination)}`);
}

/** Each import gets a database of its own, so that trying it replaces no other world. */
function startCommand(world: string): string {
  const data = asArgument(`.hearthwild/imported-${basename(resolve(world))}`);
  const embedded = process.env.DATABASE_URL ? " --database-url=" : "";
  return `hearthwild start --game classic --world ${asArgument(world)} --data ${data}${embedded}`;
}

function knownEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError("Name an encoding such as utf-8, latin1 or koi8-r.");
  }
}
