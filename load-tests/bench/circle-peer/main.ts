// Plays the same scenes on a real tbaMUD and on its import, and compares them. See docs/circle/scripts.md.
// npm run build && npx tsx load-tests/bench/circle-peer/main.ts PATH/TO/tbamud
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { killChildren } from "../speed/children.ts";
import { LANGUAGE_SCENES } from "./language-scenes.ts";
import { copyLib } from "./lib-copy.ts";
import { startOurs } from "./our-server.ts";
import { type Outcome, Performance } from "./play.ts";
import type { Server } from "./player.ts";
import { QUEST_SCENES } from "./quest-scenes.ts";
import { startReal } from "./real-server.ts";
import { report } from "./report.ts";
import type { Scene } from "./scene.ts";
import { Stage } from "./stage.ts";
import { patternsIn } from "./trigger-lines.ts";
import { TRIGGER_SCENES } from "./trigger-scenes.ts";

const command = new Command("circle-peer")
  .argument("<tbamud>", "a folder with bin/circle and lib")
  .argument("[scenes...]", "the names of those to play, or else all")
  .option("--verbose", "also prints the steps that agree")
  .parse();
const [tbamud = "", ...names] = command.args;
const scenes = [...QUEST_SCENES, ...TRIGGER_SCENES, ...LANGUAGE_SCENES].filter(
  ({ name }) => names.length === 0 || names.includes(name),
);
if (scenes.length < names.length) command.error("Not all of those are scenes.");

/** Circle wants names of letters alone. */
function playerFor(scene: Scene): string {
  const at = scenes.indexOf(scene);
  return `Ze${"bdfghklmnp"[Math.floor(at / 10)]}o${"bdfghklmnp"[at % 10]}i`;
}

const folder = await mkdtemp(join(tmpdir(), "hearthwild-circle-peer-"));
process.once("SIGINT", () => void killChildren());
try {
  const stage = new Stage(scenes);
  const triggers = copyLib(join(tbamud, "lib"), join(folder, "lib"), scenes, stage);
  const perform = (scene: Scene, server: Server): Promise<Outcome[] | Error> => {
    const patterns = scene.triggers.flatMap((vnum) => patternsIn(triggers.get(vnum)?.code ?? ""));
    return new Performance(scene, stage, patterns).play(server, playerFor(scene)).catch((e) => e);
  };
  /** A login trigger that is busy passes over the next newcomer. All other scenes play side by side. */
  const performAll = async (server: Server): Promise<(Outcome[] | Error)[]> => {
    const first = scenes.find(({ name }) => name === "welcome");
    const welcomed = first && (await perform(first, server));
    const all = await Promise.all(
      scenes.map((scene) => (welcomed && scene === first ? welcomed : perform(scene, server))),
    );
    await server.stop();
    return all;
  };
  const [real, ours] = await Promise.all([
    startReal(resolve(tbamud, "bin/circle"), folder).then(performAll),
    startOurs(folder).then(performAll),
  ]);
  const played = scenes.map((scene, at) => ({ scene, real: real[at] ?? [], ours: ours[at] ?? [] }));
  process.exitCode = report(played, triggers, command.opts().verbose === true) ? 0 : 1;
} finally {
  await killChildren();
  await rm(folder, { recursive: true, force: true });
}
