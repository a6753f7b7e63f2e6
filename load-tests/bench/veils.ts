// What the light and stealth kits add to a crowd in Classic's square: npx tsx load-tests/bench/veils.ts
import "../../server/kits/discord/test-support/unplug.ts";
import { defineGame, type Game } from "hearthwild";
import { light, stealth } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { classic } from "../../games/classic/game.ts";
import { runCommand } from "../../server/engine/commands/run-command.ts";

const DEEDS = { say: ["say Hello"], look: ["look"], move: ["north", "south"] };
const PLAYERS = 200;
const TURNS = 20;
const ROUNDS = 25;

/** Classic's world files need the kits' words, so this keeps those, and drops all that runs. */
function withoutKits(): Game {
  const uses = classic.uses?.map((module) =>
    module === light || module === stealth
      ? { ...module, perception: undefined, listen: undefined }
      : module,
  );
  return defineGame({ ...classic, uses });
}

/** @returns a function that gives the microseconds of CPU for one turn of a deed, with no commit and no socket. */
async function crowd(definition: Game, hasHider = false): Promise<(lines: string[]) => number> {
  const game = await startTestGame({ game: definition });
  const letter = (place: number): string => String.fromCharCode(97 + (Math.floor(place) % 26));
  for (let other = 2; other < PLAYERS; other += 1)
    await game.join(`Guest${letter(other / 26)}x${letter(other)}`);
  const [{ thing: actor }, hider] = [await game.join("Ada"), await game.join("Bob")];
  game.fixDice(0.9);
  if (hasHider) await hider.type("hide");
  return (lines) => {
    const started = process.cpuUsage();
    for (let turn = 0; turn < TURNS; turn += 1) {
      game.world.turn(() => runCommand(actor, "player", lines[turn % lines.length] ?? ""));
      game.world.outbox.takeAll();
    }
    const { user, system } = process.cpuUsage(started);
    return (user + system) / TURNS;
  };
}

const crowds = [await crowd(withoutKits()), await crowd(classic), await crowd(classic, true)];
const rows = Object.entries(DEEDS).map(([deed, lines]) => {
  // The three take turns, so that a busy machine slows them alike.
  const rounds = Array.from({ length: ROUNDS }, () => crowds.map((time) => time(lines)));
  const [plain = 0, kits = 0, hider = 0] = crowds.map((_, index) =>
    Math.min(...rounds.map((round) => round[index] ?? Infinity)),
  );
  const ratio = (time: number): number => +(time / plain).toFixed(2);
  return { deed, µs: Math.round(plain), "with the kits": ratio(kits), "and a hider": ratio(hider) };
});
console.table(rows);
