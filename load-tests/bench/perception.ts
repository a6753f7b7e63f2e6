// What a `perception` module adds to the turns of one crowded room: npx tsx load-tests/bench/perception.ts
import { defineGame, hasFlag, type Module } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { runCommand } from "../../server/engine/commands/run-command.ts";

const YAML = "{ area: a, start: hall, rooms: { hall: { exits: { north: porch } }, porch: {} } }";
const DEEDS = { say: ["say Hello"], look: ["look"], move: ["north", "south"] };
const TURNS = 40;
const ROUNDS = 7;

const masks: Module = {
  perception: {
    canSee: (_viewer, thing) => !hasFlag(thing, "hidden"),
    nameFor: (_viewer, thing) => (hasFlag(thing, "masked") ? "a masked figure" : undefined),
  },
};

/** The quickest round's microseconds of CPU for one turn of each deed, with no commit and no socket. */
async function measure(modules: Module[], players: number): Promise<number[]> {
  const game = await startTestGame({
    game: defineGame({ name: "crowd", uses: [basic, ...modules] }),
    yaml: YAML,
  });
  const { thing: actor } = await game.join("Ada");
  const letter = (place: number): string => String.fromCharCode(97 + (Math.floor(place) % 26));
  for (let other = 1; other < players; other += 1)
    await game.join(`Guest${letter(other / 26)}x${letter(other)}`);
  const round = (lines: string[]): number => {
    const started = process.cpuUsage();
    for (let turn = 0; turn < TURNS; turn += 1) {
      game.world.turn(() => runCommand(actor, "player", lines[turn % lines.length] ?? ""));
      game.world.outbox.takeAll();
    }
    const { user, system } = process.cpuUsage(started);
    return (user + system) / TURNS;
  };
  return Object.values(DEEDS).map((lines) =>
    Math.min(...Array.from({ length: ROUNDS }, () => round(lines))),
  );
}

await measure([masks], 10);
for (const players of [10, 200]) {
  const [plain, perceived] = [await measure([], players), await measure([masks], players)];
  const rows = Object.keys(DEEDS).map((deed, index) => {
    const [without = 0, withOne = 0] = [plain[index], perceived[index]];
    return {
      players,
      deed,
      µs: Math.round(without),
      "with perception": Math.round(withOne),
      ratio: +(withOne / without).toFixed(1),
    };
  });
  console.table(rows);
}
