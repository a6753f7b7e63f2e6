// What the light and stealth kits add to a crowd or a hoard in Classic's square: npx tsx load-tests/bench/veils.ts
import "../../server/kits/discord/test-support/unplug.ts";
import { create, defineGame, type Game } from "hearthwild";
import { light, stealth } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { classic } from "../../games/classic/game.ts";
import { runCommand } from "../../server/engine/commands/run-command.ts";

interface Scene {
  readonly players: number;
  readonly items: number;
}

interface Deed {
  readonly lines: readonly string[];
  /** Each turn is the first of its tick, so nothing that is kept for a tick helps it. */
  readonly ticks?: boolean;
}

const SCENES: readonly Scene[] = [
  { players: 200, items: 0 },
  { players: 5, items: 10_000 },
];
const DEEDS: Readonly<Record<string, Deed>> = {
  say: { lines: ["say Hello"] },
  look: { lines: ["look"] },
  move: { lines: ["north", "south"] },
  "move, one a tick": { lines: ["north", "south"], ticks: true },
  "get or drop": { lines: ["get torch", "drop torch"] },
};
const TURNS = 10;
const ROUNDS = 20;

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
async function stage(
  definition: Game,
  { players, items }: Scene,
  hasHider = false,
): Promise<(deed: Deed) => number> {
  const game = await startTestGame({ game: definition });
  const letter = (place: number): string => String.fromCharCode(97 + (Math.floor(place) % 26));
  for (let other = 2; other < players; other += 1)
    await game.join(`Guest${letter(other / 26)}x${letter(other)}`);
  const [{ thing: actor }, hider] = [await game.join("Ada"), await game.join("Bob")];
  const square = actor.parent ?? actor;
  await game.turn(() => create("town/torch", square));
  await game.turn(() => Array.from({ length: items }, () => create("town/lamp-oil", square)));
  game.fixDice(0.9);
  if (hasHider) await hider.type("hide");
  return ({ lines, ticks }) => {
    const started = process.cpuUsage();
    for (let turn = 0; turn < TURNS; turn += 1) {
      if (ticks) game.world.advanceTick();
      game.world.turn(() => runCommand(actor, "player", lines[turn % lines.length] ?? ""));
      game.world.outbox.takeAll();
    }
    const { user, system } = process.cpuUsage(started);
    return (user + system) / TURNS;
  };
}

for (const scene of SCENES) {
  const stages = [
    await stage(withoutKits(), scene),
    await stage(classic, scene),
    await stage(classic, scene, true),
  ];
  const rows = Object.entries(DEEDS).map(([name, deed]) => {
    // The three take turns, so that a busy machine slows them alike.
    const rounds = Array.from({ length: ROUNDS }, () => stages.map((time) => time(deed)));
    const [plain = 0, kits = 0, hider = 0] = stages.map((_, index) =>
      Math.min(...rounds.map((round) => round[index] ?? Infinity)),
    );
    const ratio = (time: number): number => +(time / plain).toFixed(2);
    const costs = { "with the kits": ratio(kits), "and a hider": ratio(hider) };
    return { ...scene, deed: name, µs: Math.round(plain), ...costs };
  });
  console.table(rows);
}
