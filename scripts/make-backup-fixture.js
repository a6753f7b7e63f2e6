// Plays a little of `basic` and backs it up, as this release's fixture. Run it once for each release.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildIfStale, CLI } from "./compile.js";
import { fail, ROOT, readJson, step } from "./run.js";

const PLAYS = {
  Wren: [
    "buy cudgel",
    "wield cudgel",
    "get satchel",
    "get candle",
    "put candle in satchel",
    "east",
    "get key",
    "west",
    "unlock hatch",
    "open hatch",
    "alias home west; look",
    "east",
  ],
  Ivo: ["drop 3 gold", "south"],
};

const { version } = readJson("package.json");
const file = join(ROOT, "server/cli/test-support/backups", `basic-${version}.backup.gz`);
if (existsSync(file))
  fail(`${file} exists. A fixture is never made again: later releases must open it as it is.`);

buildIfStale();
const data = mkdtempSync(join(tmpdir(), "hearthwild-fixture-"));
const flags = ["--game", "basic", "--data", data];
const env = { PATH: process.env.PATH };
for (const [name, lines] of Object.entries(PLAYS)) {
  const play = [process.execPath, CLI, "play", "--name", name, "--seed", "1", ...flags];
  step(`Playing ${name}`, play, { env, input: lines.join("\n"), stdio: ["pipe", 2, 2] });
}
step("Backing up", [process.execPath, CLI, "backup", file, ...flags], { env });
rmSync(data, { recursive: true });
