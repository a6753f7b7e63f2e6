import { cp, mkdir, readdir, readFile, realpath, rename, writeFile } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { worldFileSchema } from "../../content/json-schema.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { capitalized } from "../../engine/words/english.ts";
import { PACKAGE_ROOT } from "../../hosting/package/package-info.ts";
import { addToGitignore } from "../../serving/data/gitignore.ts";
import { chooseGame } from "../games/choose-game.ts";
import { userPath } from "../options/environment.ts";
import { asArgument, print } from "../output/print.ts";

const NOT_FOR_GIT = ["node_modules", ".hearthwild", "*.gz", "*.partial", ".env", ".env.*"];

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  },
};

export function addInit(program: Command): void {
  program
    .command("init")
    .description("make a new game, with an area, a behavior, a command and a test")
    .argument("<dir>", "a folder that is empty or does not exist yet")
    .action(init);
}

async function init(typed: string): Promise<void> {
  const dir = userPath(typed);
  await mkdir(dir, { recursive: true });
  if ((await readdir(dir)).some((name) => !name.startsWith("."))) {
    throw new SetupError("FOLDER_NOT_EMPTY", `${dir} is not empty.`, "Name a new folder.");
  }
  const name = nameOf(dir);
  const writeJson = (file: string, value: object): Promise<void> =>
    writeFile(join(dir, file), `${JSON.stringify(value, null, 2)}\n`);

  await cp(join(import.meta.dirname, "template"), dir, { recursive: true });
  // Under that name, our own test runner would take it for one of ours.
  await rename(join(dir, "trial.ts"), join(dir, "game.test.ts"));
  const definition = await readFile(join(dir, "game.ts"), "utf8");
  const title = name.split("-").map(capitalized).join(" ");
  await writeFile(
    join(dir, "game.ts"),
    definition.replace("my-game", name).replace("My Game", title),
  );
  await addToGitignore(dir, NOT_FOR_GIT);
  await writeJson("package.json", manifest(name, await realpath(dir)));
  await writeJson("tsconfig.json", TSCONFIG);
  await writeJson("world.schema.json", worldFileSchema((await chooseGame({ game: dir })).game));

  const quoted = asArgument(typed);
  print(`Made the game "${name}" in ${dir}. It needs no build.`);
  print(`  Play it:  npx hearthwild start --game ${quoted} --watch`);
  print(`  Test it:  npx hearthwild test ${quoted}`);
  print("For types in your editor, run `npm install` in that folder.");
}

function nameOf(dir: string): string {
  const words = basename(resolve(dir))
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? "my-game";
}

function manifest(name: string, dir: string): object {
  return {
    name,
    private: true,
    type: "module",
    scripts: {
      start: "hearthwild start --watch",
      test: "hearthwild test",
      check: "tsc && hearthwild check",
      schema: "hearthwild schema > world.schema.json",
    },
    // The copy that made the game, wherever that was installed from.
    dependencies: { hearthwild: `file:${relative(dir, PACKAGE_ROOT)}` },
    devDependencies: { "@types/node": "^20", typescript: "^7" },
  };
}
